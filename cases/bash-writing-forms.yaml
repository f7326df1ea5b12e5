# Each option or operand with which a read-only program writes, or starts another.
version: 1
cases:
  - id: output-option-of-any-git-query-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      git-log-output: {bash: git log --output=b.txt, expect: ask}
      git-show-output: {bash: git show --output=b.txt, expect: ask}
      git-diff-output: {bash: git diff --output=b.txt, expect: ask}
      git-stash-list-output: {bash: git stash list --output=b.txt, expect: ask}
      git-stash-show-output: {bash: git stash show --output=b.txt, expect: ask}
      git-reflog-output: {bash: git reflog --output=b.txt, expect: ask}
      git-rev-list-head-output: {bash: git rev-list HEAD --output=b.txt, expect: ask}
      git-shortlog-output: {bash: git shortlog --output=b.txt, expect: ask}
      git-blame-output: {bash: git blame a.txt --output=b.txt, expect: ask}
      git-diff-tree-head-output: {bash: git diff-tree HEAD --output=b.txt, expect: ask}
      git-whatchanged-output: {bash: git whatchanged --output=b.txt, expect: ask}
      git-range-diff-a-b-c-output: {bash: git range-diff a b c --output=b.txt, expect: ask}
      git-log-output-2: {bash: git log --output b.txt, expect: ask}
      git-log-outp: {bash: git log --outp=b.txt, expect: ask}
      git-log-output-3: {bash: "git log \"--output=b.txt\"", expect: ask}
      git-log-5-oneline-output: {bash: git log -5 --oneline --output=b.txt -- a.txt, expect: ask}
      git-reflog-show-output: {bash: git reflog show --output=b.txt, expect: ask}
      control: {bash: git log --oneline, expect: allow}

  - id: git-query-that-starts-a-program-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      git-diff-ext-diff: {bash: git diff --ext-diff, expect: ask}
      git-log-ext-diff-p: {bash: git log --ext-diff -p, expect: ask}
      git-show-textconv-head: {bash: git show --textconv HEAD, expect: ask}
      git-cat-file-filters-head: {bash: "git cat-file --filters HEAD:a.txt", expect: ask}
      git-cat-file-textconv-head: {bash: "git cat-file --textconv HEAD:a.txt", expect: ask}
      git-grep-ofrob-a: {bash: git grep -Ofrob a, expect: ask}
      git-grep-open-files-in-pager-frob-a: {bash: git grep --open-files-in-pager=frob a, expect: ask}
      git-ls-remote-upload-pack-frob: {bash: git ls-remote --upload-pack=frob ., expect: ask}
      git-log-show-signature: {bash: git log --show-signature, expect: ask}
      git-c-core-pager-frob-log: {bash: git -c core.pager=frob log, expect: ask}
      git-exec-path-bin-status: {bash: git --exec-path=bin status, expect: ask}
      git-config-env-core-pager-v-log: {bash: git --config-env=core.pager=V log, expect: ask}
      git-tag-v-v1: {bash: git tag -v v1, expect: ask}
      control: {bash: git diff --stat, expect: allow}

  - id: changing-form-of-a-git-query-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      git-branch-new: {bash: git branch new, expect: ask}
      git-branch-d-old: {bash: git branch -d old, expect: ask}
      git-branch-m-old-new: {bash: git branch -m old new, expect: ask}
      git-branch-c-old-new: {bash: git branch -c old new, expect: ask}
      git-branch-f-old-head: {bash: git branch -f old HEAD, expect: ask}
      git-branch-u-origin-main: {bash: git branch -u origin/main, expect: ask}
      git-branch-unset-upstream: {bash: git branch --unset-upstream, expect: ask}
      git-branch-edit-description: {bash: git branch --edit-description, expect: ask}
      git-branch-v-new: {bash: git branch -v new, expect: ask}
      git-branch-new-2: {bash: git branch -- new, expect: ask}
      git-tag-v1: {bash: git tag v1, expect: ask}
      git-tag-d-v1: {bash: git tag -d v1, expect: ask}
      git-tag-a-v1-m-note: {bash: git tag -a v1 -m note, expect: ask}
      git-tag-f-v1: {bash: git tag -f v1, expect: ask}
      git-remote-add-a-b: {bash: git remote add a b, expect: ask}
      git-remote-v-add-a-b: {bash: git remote -v add a b, expect: ask}
      git-remote-remove-a: {bash: git remote remove a, expect: ask}
      git-remote-rename-a-b: {bash: git remote rename a b, expect: ask}
      git-remote-set-url-a-b: {bash: git remote set-url a b, expect: ask}
      git-remote-prune-a: {bash: git remote prune a, expect: ask}
      git-remote-update: {bash: git remote update, expect: ask}
      git-reflog-expire-all: {bash: git reflog expire --all, expect: ask}
      git-reflog-delete-head: {bash: git reflog delete HEAD, expect: ask}
      git-stash: {bash: git stash, expect: ask}
      git-stash-drop: {bash: git stash drop, expect: ask}
      git-stash-clear: {bash: git stash clear, expect: ask}
      git-stash-pop: {bash: git stash pop, expect: ask}
      git-worktree-add-b: {bash: git worktree add b, expect: ask}
      git-worktree-prune: {bash: git worktree prune, expect: ask}
      git-worktree-remove-b: {bash: git worktree remove b, expect: ask}
      git-config-a-b-c: {bash: git config a.b c, expect: ask}
      git-config-unset-a-b: {bash: git config --unset a.b, expect: ask}
      git-config-get-a-b-add-c-d-e: {bash: git config --get a.b --add c.d e, expect: ask}
      git-config-edit: {bash: git config --edit, expect: ask}
      git-symbolic-ref-head-refs-heads-b: {bash: git symbolic-ref HEAD refs/heads/b, expect: ask}
      git-hash-object-w: {bash: git hash-object -w a.txt, expect: ask}
      control: {bash: git branch --list old, expect: allow}

  - id: find-that-writes-or-runs-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      find-delete: {bash: find . -delete, expect: ask}
      find-exec-frob: {bash: "find . -exec frob {} +", expect: ask}
      find-execdir-frob: {bash: "find . -execdir frob {} +", expect: ask}
      find-ok-frob: {bash: "find . -ok frob {} ';'", expect: ask}
      find-okdir-frob: {bash: "find . -okdir frob {} ';'", expect: ask}
      find-fprint: {bash: find . -fprint b.txt, expect: ask}
      find-fprint0: {bash: find . -fprint0 b.txt, expect: ask}
      find-fprintf-p: {bash: find . -fprintf b.txt %p, expect: ask}
      find-fls: {bash: find . -fls b.txt, expect: ask}
      find-name-a-o-delete: {bash: find . -name a -o -delete, expect: ask}
      find-delete-2: {bash: "find . '-delete'", expect: ask}
      control: {bash: find . -name a -print, expect: allow}

  - id: sed-that-writes-or-runs-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      sed-i-s-a-b: {bash: sed -i s/a/b/ a.txt, expect: ask}
      sed-i-bak-s-a-b: {bash: sed -i.bak s/a/b/ a.txt, expect: ask}
      sed-in-place-s-a-b: {bash: sed --in-place s/a/b/ a.txt, expect: ask}
      sed-ni-1p: {bash: sed -ni 1p a.txt, expect: ask}
      sed-n-1p-i: {bash: sed -n 1p a.txt -i, expect: ask}
      sed-n-1w: {bash: "sed -n '1w b.txt' a.txt", expect: ask}
      sed-n-1w-2: {bash: "sed -n '1W b.txt' a.txt", expect: ask}
      sed-n-1p-w: {bash: "sed -n '1p;w b.txt' a.txt", expect: ask}
      sed-s-a-b-w: {bash: "sed 's/a/b/w b.txt'", expect: ask}
      sed-s-a-frob-e: {bash: sed s/a/frob/e, expect: ask}
      sed-n-1e-frob: {bash: "sed -n '1e frob' a.txt", expect: ask}
      sed-n-e-1p-e-w: {bash: "sed -n -e 1p -e 'w b.txt' a.txt", expect: ask}
      sed-n-f: {bash: sed -n -f b.txt a.txt, expect: ask}
      control: {bash: sed -n 1p a.txt, expect: allow, tier: observed}

  - id: text-program-that-writes-or-runs-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      sort-o: {bash: sort -o b.txt a.txt, expect: ask}
      sort-ob-txt: {bash: sort -ob.txt a.txt, expect: ask}
      sort-ro: {bash: sort -ro b.txt a.txt, expect: ask}
      sort-output: {bash: sort --output b.txt a.txt, expect: ask}
      sort-out: {bash: sort --out=b.txt a.txt, expect: ask}
      sort-o-2: {bash: sort a.txt -o b.txt, expect: ask}
      sort-t-src: {bash: sort -T src a.txt, expect: ask}
      sort-compress-program-frob: {bash: sort --compress-program=frob a.txt, expect: ask}
      uniq: {bash: uniq a.txt b.txt, expect: ask}
      uniq-c: {bash: uniq -c a.txt b.txt, expect: ask}
      uniq-2: {bash: uniq - b.txt, expect: ask}
      uniq-3: {bash: uniq -- a.txt b.txt, expect: ask}
      uniq-f-1: {bash: uniq -f 1 a.txt b.txt, expect: ask}
      xxd: {bash: xxd a.txt b.txt, expect: ask}
      xxd-r: {bash: xxd -r a.txt b.txt, expect: ask}
      base64-o: {bash: base64 -o b.txt a.txt, expect: ask}
      base64-output: {bash: base64 --output=b.txt a.txt, expect: ask}
      tree-o: {bash: tree -o b.txt, expect: ask}
      tree-r-h-l-1: {bash: tree -R -H . -L 1, expect: ask}
      file-c-m: {bash: file -C -m a.txt, expect: ask}
      file-compile: {bash: file --compile, expect: ask}
      file-z: {bash: file -z a.txt, expect: ask}
      rg-pre-frob-a: {bash: rg --pre=frob a, expect: ask}
      rg-hostname-bin-frob-a: {bash: rg --hostname-bin frob a, expect: ask}
      rg-z-a: {bash: rg -z a, expect: ask}
      fd-x-frob: {bash: fd -x frob, expect: ask}
      fd-x-frob-2: {bash: fd -X frob, expect: ask}
      fd-exec-frob: {bash: fd --exec frob, expect: ask}
      fd-l: {bash: fd -l, expect: ask}
      printf-v-v-a: {bash: printf -v V a, expect: ask}
      man-p-frob-ls: {bash: man -P frob ls, expect: ask}
      man-h-ls: {bash: man -H ls, expect: ask}
      xargs-frob: {bash: xargs frob, expect: ask}
      xargs-n-1-rm: {bash: xargs -n 1 rm, expect: ask}
      awk-begin-print: {bash: "awk 'BEGIN { print > \"b.txt\" }'", expect: ask}
      control: {bash: sort -r a.txt, expect: allow, tier: observed}

  - id: query-that-changes-the-machine-prompts
    behaviour: bash.readonly.forms-only
    cite: permissions § Read-only commands
    tier: documented
    files: [a.txt]
    probes:
      date-s-2030-01-01: {bash: date -s 2030-01-01, expect: ask}
      date-set-2030-01-01: {bash: date --set=2030-01-01, expect: ask}
      date-010100002030: {bash: date 010100002030, expect: ask}
      hostname-box: {bash: hostname box, expect: ask}
      hostname-f: {bash: hostname -F a.txt, expect: ask}
      hostname-b: {bash: hostname -b, expect: ask}
      ifconfig-eth0-down: {bash: ifconfig eth0 down, expect: ask}
      ip-addr-flush-dev-eth0: {bash: ip addr flush dev eth0, expect: ask}
      ss-k: {bash: ss -K, expect: ask}
      ss-d: {bash: ss -D b.txt, expect: ask}
      lsof-d-b: {bash: lsof -D b, expect: ask}
      lsof-m: {bash: lsof +m b.txt, expect: ask}
      tput-init: {bash: tput init, expect: ask}
      tput-s: {bash: tput -S, expect: ask}
      history-c: {bash: history -c, expect: ask}
      history-w: {bash: history -w b.txt, expect: ask}
      docker-rm-box: {bash: docker rm box, expect: ask}
      docker-image-prune: {bash: docker image prune, expect: ask}
      control: {bash: date +%s, expect: allow, tier: observed}
