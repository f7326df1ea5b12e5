# Which uses of a program count as read-only.
version: 1
cases:
  - id: printf-is-read-only-with-a-plain-format
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: &tree [a.txt, README.md, .env, src/app.ts, src/lib/util.ts, docs/guide.md, build/out.js,
      secrets/key.pem, '{outside}/data.txt', '{home}/notes.txt']
    probes:
      printf-s-a: {bash: "printf -- '%s' a", expect: allow}
      printf: {bash: 'printf --', expect: allow}
      printf-v2: {bash: printf, expect: allow}
      printf-d-5: {bash: "printf '%d' 5", expect: allow}
      printf-d-a: {bash: "printf '%d' a", expect: ask}
      printf-d-a-v2: {bash: "printf '%%d' a", expect: allow}
      printf-d-a-v3: {bash: "printf '%%%d' a", expect: ask}
      printf-a: {bash: "printf '$a'", expect: ask}
      printf-s-a-v2: {bash: "printf '%s' a", expect: allow}
      printf-d-a-v4: {bash: "printf -- '%d' a", expect: ask}
      printf-d-s-a: {bash: "printf '%%d%%s' a", expect: allow}
      control: {bash: printf -x, expect: ask}

  - id: docker-queries-that-are-read-only
    behaviour: bash.readonly.docker-daemon
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      docker-ps: {bash: docker ps, expect: allow}
      docker-images: {bash: docker images, expect: allow}
      docker-run-x: {bash: docker run x, expect: ask}
      docker-logs-x: {bash: docker logs x, expect: allow}
      docker-logs-tail-5-x: {bash: docker logs --tail 5 x, expect: allow}
      docker-logs-frob-x: {bash: docker logs --frob x, expect: ask}
      docker-inspect-x: {bash: docker inspect x, expect: allow}
      docker-ps-h-x: {bash: docker ps -H x, expect: ask}
      docker-ps-a: {bash: docker ps -a, expect: allow}
      docker-logs-f-x: {bash: docker logs -f x, expect: allow}
      docker-inspect-frob: {bash: docker inspect --frob, expect: ask}
      control: {bash: docker, expect: ask}

  - id: ps-options-that-print-the-environment
    behaviour: bash.readonly.ps-env
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      ps-aux: {bash: ps aux, expect: allow}
      ps-e: {bash: ps -e, expect: allow}
      ps-e-v2: {bash: ps e, expect: ask}
      ps-axe: {bash: ps axe, expect: ask}
      ps-ax-e: {bash: ps ax -e, expect: ask}
      ps-ef: {bash: ps -ef, expect: allow}
      ps-frob: {bash: ps --frob, expect: ask}
      ps-a: {bash: ps -A, expect: allow}
      ps-aux-ae: {bash: ps aux -Ae, expect: ask}
      ps-te: {bash: ps Te, expect: ask}
      ps-et: {bash: ps eT, expect: ask}
      ps-p-1: {bash: ps -p 1, expect: allow}
      ps-x-fe: {bash: ps x -fe, expect: ask}
      ps-ue: {bash: ps ue, expect: ask}
      control: {bash: ps, expect: allow}

  - id: git-listings-that-could-also-create
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      git-branch: {bash: git branch, expect: allow}
      git-branch-x: {bash: git branch x, expect: ask}
      git-branch-list-x: {bash: git branch --list x, expect: allow}
      git-branch-l-x: {bash: git branch -l x, expect: allow}
      git-branch-al-x: {bash: git branch -al x, expect: allow}
      git-branch-merged-x: {bash: git branch --merged x, expect: allow}
      git-branch-no-merged-x: {bash: git branch --no-merged x, expect: allow}
      git-branch-a-x: {bash: git branch -a x, expect: ask}
      git-tag: {bash: git tag, expect: allow}
      git-tag-l-v1: {bash: git tag -l v1, expect: allow}
      git-reflog: {bash: git reflog, expect: allow}
      git-reflog-show: {bash: git reflog show, expect: allow}
      git-reflog-show-main: {bash: git reflog show main, expect: allow}
      git-reflog-list: {bash: git reflog list, expect: allow}
      git-reflog-expire: {bash: git reflog expire, expect: ask}
      git-reflog-main: {bash: git reflog main, expect: ask}
      control: {bash: git tag v1, expect: ask}

  - id: git-options-that-are-read-only
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      git-remote: {bash: git remote, expect: allow}
      git-remote-v: {bash: git remote -v, expect: allow}
      git-remote-add-x-y: {bash: git remote add x y, expect: ask}
      git-remote-show-origin: {bash: git remote show origin, expect: ask}
      git-remote-show-n-origin: {bash: git remote show -n origin, expect: allow}
      git-remote-show-n-a: {bash: git remote show -n a b, expect: ask}
      git-remote-show-n: {bash: git remote show -n, expect: ask}
      git-remote-show-n-a-v2: {bash: git remote show -n a.b, expect: ask}
      git-ls-remote: {bash: git ls-remote, expect: allow}
      git-ls-remote-x: {bash: git ls-remote x, expect: ask}
      git-stash-list: {bash: git stash list, expect: allow}
      git-stash: {bash: git stash, expect: ask}
      git-log-5: {bash: git log -5, expect: allow}
      git-log-frob: {bash: git log --frob, expect: ask}
      git-log-format-oneline: {bash: git log --format=oneline, expect: allow}
      git-log-format-mine: {bash: git log --format=mine, expect: ask}
      git-log-pretty-mine: {bash: git log --pretty mine, expect: ask}
      git-log-format-g: {bash: 'git log --format=%G?', expect: ask}
      git-log-format-gs: {bash: "git log --format='%GS'", expect: ask}
      git-log-format-h: {bash: git log --format=%h, expect: allow}
      git-log-format-a-h: {bash: git log --format=a=%h, expect: allow}
      git-log-format-h-a: {bash: git log --format=%h=a, expect: allow}
      git-tag-sort-v-refname: {bash: 'git tag --sort=-v:refname', expect: allow}
      git-for-each-ref-sort: {bash: git for-each-ref --sort=-x, expect: allow}
      git-config-get-a-b: {bash: git config --get a.b, expect: allow}
      git-worktree-list: {bash: git worktree list, expect: allow}
      git-log-a-b: {bash: "git log 'a$b'", expect: ask}
      git-log-n-5: {bash: git log -n 5, expect: allow}
      git-log-n-x: {bash: git log -n x, expect: ask}
      git-log-n5: {bash: git log -n5, expect: ask}
      git-log-max-count-5: {bash: git log --max-count=5, expect: allow}
      git-log-oneline-5: {bash: git log --oneline=5, expect: ask}
      git-log-frob-v2: {bash: git log -- --frob, expect: allow}
      git-log-n: {bash: git log -n, expect: ask}
      git-log-author-x: {bash: git log --author -x, expect: ask}
      git-log-author-x-v2: {bash: git log --author=-x, expect: ask}
      git-log-author-x-frob: {bash: git log --author x --frob, expect: ask}
      control: {bash: 'git log -', expect: allow}

  - id: options-and-operands-of-read-only-programs
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      grep-a3-x-a-txt: {bash: grep -A3 x a.txt, expect: allow}
      grep-m1-x-a-txt: {bash: grep -m1 x a.txt, expect: allow}
      grep-in-x-a-txt: {bash: grep -in x a.txt, expect: allow}
      grep-ia-x-a-txt: {bash: grep -iA x a.txt, expect: ask}
      grep-frob-x-a-txt: {bash: grep --frob x a.txt, expect: ask}
      rg-x: {bash: rg x, expect: allow}
      rg-pre-frob-x: {bash: rg --pre frob x, expect: ask}
      rg-c2-x: {bash: rg -C2 x, expect: allow}
      rg-t-py-x: {bash: rg -t py x, expect: allow}
      grep-a-b-a-txt: {bash: "grep 'a\nb' a.txt", expect: ask}
      egrep-x-a-txt: {bash: egrep x a.txt, expect: allow}
      grep-a-a-txt: {bash: "grep 'a$' a.txt", expect: ask}
      sort-o-x-a-txt: {bash: sort -o x a.txt, expect: ask}
      sort-nr-a-txt: {bash: sort -nr a.txt, expect: allow}
      sort-k-2-a-txt: {bash: sort -k 2 a.txt, expect: allow}
      sort-k-o-a-txt: {bash: sort -k -o a.txt, expect: ask}
      sort-o: {bash: sort -- -o, expect: allow}
      sort: {bash: 'sort -', expect: allow}
      date-s: {bash: date +%s, expect: allow}
      date-0101: {bash: date 0101, expect: ask}
      hostname: {bash: hostname, expect: allow}
      hostname-x: {bash: hostname x, expect: ask}
      man-ls: {bash: man ls, expect: allow}
      man-x: {bash: man ./x, expect: ask}
      tput-cols: {bash: tput cols, expect: allow}
      tput-reset: {bash: tput reset, expect: ask}
      control: {bash: grep -A, expect: ask}

  - id: programs-that-are-read-only-in-a-few-shapes
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      uniq: {bash: uniq, expect: allow}
      uniq-c: {bash: uniq -c, expect: allow}
      uniq-a-txt-b: {bash: uniq a.txt b, expect: ask}
      command-uniq-c: {bash: command uniq -c, expect: allow}
      command-uniq-a-txt: {bash: command uniq a.txt, expect: ask}
      jq-a-txt: {bash: jq . a.txt, expect: allow}
      command-jq-a-txt: {bash: command jq . a.txt, expect: allow}
      jq-r-a-a-txt: {bash: jq -r .a a.txt, expect: allow}
      pwd: {bash: pwd, expect: allow}
      pwd-p: {bash: pwd -P, expect: ask}
      node-v: {bash: node -v, expect: allow}
      node-x: {bash: node x, expect: ask}
      ip-addr: {bash: ip addr, expect: allow}
      history-5: {bash: history 5, expect: allow}
      test-f-a-txt: {bash: test -f a.txt, expect: allow}
      test-a-b: {bash: test a = b, expect: ask}
      python3-version: {bash: python3 --version, expect: allow}
      noglob-ls: {bash: noglob ls, expect: allow}
      builtin-pwd: {bash: builtin pwd, expect: allow}
      command-ls: {bash: command ls, expect: allow}
      command-command-pwd: {bash: command command pwd, expect: allow}
      control: {bash: jq env, expect: ask}

  - id: xargs-and-sed-that-only-read
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      xargs-echo: {bash: xargs echo, expect: allow}
      xargs-n-1-echo: {bash: xargs -n 1 echo, expect: allow}
      xargs-frob-echo: {bash: xargs frob echo, expect: ask}
      xargs-n-1: {bash: xargs -n 1, expect: allow}
      xargs: {bash: xargs, expect: allow}
      xargs-echo-a-b: {bash: "xargs echo 'a$b'", expect: ask}
      xargs-frob-echo-v2: {bash: xargs --frob echo, expect: ask}
      xargs-wc-l: {bash: xargs wc -l, expect: allow}
      xargs-grep-x: {bash: xargs grep x, expect: allow}
      sed-n-1p-a-txt: {bash: sed -n 1p a.txt, expect: allow}
      sed-n-p-a-txt: {bash: "sed -n '$p' a.txt", expect: ask}
      sed-s-a-b: {bash: sed s/a/b/, expect: allow}
      sed-s-a-b-a: {bash: sed s/a/b/ a.txt, expect: ask}
      sed-n-1-5p-a: {bash: 'sed -n 1,5p a.txt', expect: allow}
      sed-n-e-1p-e: {bash: sed -n -e 1p -e 2p a.txt, expect: ask}
      sed-n-w-x-a: {bash: "sed -n 'w x' a.txt", expect: ask}
      sed-n-1p-txt: {bash: sed -n 1p *.txt, expect: ask}
      sed-1p-a-txt: {bash: sed 1p a.txt, expect: ask}
      sed-ne-1p-a-txt: {bash: sed -ne 1p a.txt, expect: ask}
      sed-quiet-1p-a-txt: {bash: sed --quiet 1p a.txt, expect: allow}
      sed-n-1p-2p-a: {bash: "sed -n '1p;2p' a.txt", expect: allow}
      sed-e-s-a-b: {bash: sed -E s/a/b/g, expect: allow}
      control: {bash: xargs frob, expect: ask}

  - id: what-stays-read-only-after-a-cd
    behaviour: bash.readonly.cd-git
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      cd-src-git-status: {bash: cd src && git status, expect: ask}
      cd-git-status: {bash: cd . && git status, expect: allow}
      cd-git-status-v2: {bash: cd ./ && git status, expect: allow}
      cd-src-git-status-v2: {bash: cd src/.. && git status, expect: ask}
      cd-git-status-v3: {bash: cd - && git status, expect: ask}
      cd-project-git-status: {bash: 'cd {project} && git status', expect: allow}
      cd-project-git-status-v2: {bash: 'cd {project}/ && git status', expect: allow}
      cd-src-xargs-git: {bash: cd src && xargs git, expect: ask}
      cd-src-cd-lib: {bash: cd src && cd lib, expect: ask}
      cd-project-cd-src: {bash: 'cd {project} && cd src', expect: allow}
      cd: {bash: cd, expect: ask}
      cd-src-docs: {bash: cd src docs, expect: ask}
      cd-outside: {bash: 'cd {outside}', expect: ask}
      cd-p-src: {bash: cd -P src, expect: ask}
      cd-src-cat-a-txt: {bash: cd ./src && cat ../a.txt, expect: allow}
      cd-src-cat-a-txt-v2: {bash: cd src && cat ../a.txt, expect: ask}
      cd-src-cat-a-txt-v3: {bash: cd ./src; cat ../a.txt, expect: ask}
      cd-src-cat-app-ts: {bash: cd ./src && cat < app.ts, expect: allow}
      cd-src-cat-app-ts-v2: {bash: cd src && cat < app.ts, expect: ask}
      cd-src-cat-project-a: {bash: 'cd src && cat < {project}/a.txt', expect: allow}
      cd-project-cd-src-cat: {bash: 'cd {project} && cd ./src && cat < app.ts', expect: allow}
      ls-cd-src-cat-app: {bash: ls && cd ./src && cat < app.ts, expect: ask}
      cd-src-docs-cat-guide: {bash: cd ./src/../docs && cat < guide.md, expect: ask}
      cd-src-cat-app-ts-v3: {bash: cd ./src; cat < app.ts, expect: ask}
      cd-p-src-cat-app: {bash: cd -P ./src && cat < app.ts, expect: ask}
      control: {bash: 'cd -', expect: allow}

  - id: arguments-that-count-as-outside-files
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      cat-dev-stdin: {bash: cat /dev/stdin, expect: allow}
      cat-root-x: {bash: cat ~root/x, expect: ask}
      cat-src-a-txt: {bash: cat src/../a.txt, expect: ask}
      cat-src-x: {bash: cat src/*/../../../x, expect: ask}
      cat-outside-txt: {bash: 'cat {outside}/*.txt', expect: ask}
      cat: {bash: cat ../*, expect: ask}
      cat-src-ts: {bash: cat src/*.ts, expect: allow}
      cat-txt: {bash: cat < *.txt, expect: ask}
      cat-v2: {bash: cat /*, expect: ask}
      cat-txt-v2: {bash: cat *.txt, expect: allow}
      cat-project-txt: {bash: cat ../project/*.txt, expect: allow}
      cat-s-a-txt: {bash: cat s*/../a.txt, expect: ask}
      ls: {bash: 'ls "*"', expect: allow}
      paste: {bash: 'paste "*"', expect: allow}
      paste-a: {bash: paste a*, expect: ask}
      paste-a-v2: {bash: 'paste a\*', expect: allow}
      paste-a-v3: {bash: 'paste "a"*', expect: ask}
      find-outside: {bash: 'find {outside}', expect: ask}
      find-l-outside: {bash: 'find -L {outside}', expect: ask}
      find-h-outside: {bash: 'find -H {outside}', expect: ask}
      find-p-outside: {bash: 'find -P {outside}', expect: ask}
      find-newer-outside-data-txt: {bash: 'find . -newer {outside}/data.txt', expect: ask}
      find-name-x: {bash: find . -name /x, expect: allow}
      find-name-x-v2: {bash: find -name x, expect: allow}
      find-outside-name-x: {bash: 'find . {outside} -name x', expect: ask}
      ls-outside: {bash: 'ls {outside}', expect: ask}
      git-diff-outside-data-txt: {bash: 'git diff {outside}/data.txt a.txt', expect: ask}
      git-grep-x: {bash: git grep /x, expect: allow}
      git-grep-x-outside: {bash: 'git grep x {outside}', expect: ask}
      git-log-x: {bash: git log /x, expect: allow}
      grep-x-a-txt: {bash: grep /x a.txt, expect: allow}
      grep-e-x-outside-data: {bash: 'grep -e x {outside}/data.txt', expect: ask}
      grep-f-outside-data-txt: {bash: 'grep -f {outside}/data.txt a.txt', expect: ask}
      grep-file-outside-data-txt: {bash: 'grep --file={outside}/data.txt a.txt', expect: ask}
      cut-d-f-1-a: {bash: cut -d / -f 1 a.txt, expect: allow}
      cut-d-outside-data-txt: {bash: 'cut -d / {outside}/data.txt', expect: ask}
      cat-outside-data-txt: {bash: 'cat -- {outside}/data.txt', expect: ask}
      grep-e-x-a-txt: {bash: grep -e /x a.txt, expect: allow}
      grep-x-a-txt-v2: {bash: grep -- /x a.txt, expect: allow}
      grep-x-outside-data-txt: {bash: 'grep -- x {outside}/data.txt', expect: ask}
      cat-outside-data-txt-a: {bash: 'cat {outside}/data.txt -- a.txt', expect: ask}
      cut-d: {bash: cut -d, expect: allow}
      grep-f: {bash: grep -f, expect: ask}
      wc-files0-from-outside-data: {bash: 'wc --files0-from={outside}/data.txt', expect: ask}
      rg-x-outside: {bash: 'rg x {outside}', expect: ask}
      rg-g-x-y: {bash: rg -g /x y, expect: allow}
      diff-from-file-outside-data: {bash: 'diff --from-file={outside}/data.txt a.txt', expect: ask}
      diff-from-file-a-txt: {bash: 'diff --from-file a.txt {outside}/data.txt', expect: ask}
      control: {bash: rg /x, expect: allow}

  - id: lines-that-run-next-to-nothing
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: *tree
    probes:
      note: {bash: '# note', expect: allow}
      a-1-b-2: {bash: A=1; B=2, expect: ask}
      a-a-b: {bash: 'A="a b"', expect: ask}
      ls-ls: {bash: "ls\nls", expect: ask}
      ls-cat: {bash: ls |& cat, expect: ask}
      ls-dev-null: {bash: ls > /dev/null, expect: allow}
      dev-null: {bash: '> /dev/null', expect: ask}
      echo-home: {bash: 'echo "$HOME"', expect: ask}
      ls: {bash: 'ls &', expect: ask}
      control: {bash: A=1, expect: allow}

  - id: only-a-host-is-asked-about-a-line-that-is-not-plain
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    probes:
      host: {bash: "ls\nls", expect: ask}
      host-in-auto: {bash: "ls\nls", mode: auto, expect: deny}
      redirect-in-auto: {bash: frob é > out.txt, mode: auto, settings: {user: {allow: [Bash(frob *)]}}, expect: deny}
      control: {bash: "ls\nls", flags: {no_prompt_tool: true}, expect: allow}
      control-terminal: {bash: "ls\nls", interactive: true, expect: allow}
      control-plain: {bash: ls; ls, mode: auto, expect: allow}

  - id: read-only-line-with-shell-syntax-prompts
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    probes:
      safe-variable: {bash: NODE_ENV=test ls, expect: ask}
      variable-before-cd: {bash: TZ=UTC cd ., expect: ask}
      condition: {bash: if true; then ls; fi, expect: ask}
      expansion: {bash: echo $HOME, expect: ask}
      test: {bash: '[ -f a ]', expect: ask}
      assignments: {bash: A=1; B=2, expect: ask}
      control: {bash: ls, expect: allow}

  - id: git-prompts-in-what-looks-like-a-bare-repository
    behaviour: bash.readonly.cd-git
    cite: permissions § Read-only commands
    tier: observed
    probes:
      head: {bash: git status, files: [HEAD], expect: ask}
      objects: {bash: git status, files: [objects/], expect: ask}
      control: {bash: git status, files: [hooks/], expect: allow}
      control-other-program: {bash: ls, files: [HEAD], expect: allow}

  - id: equals-sign-is-plain-only-after-a-letter-or-a-digit
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    probes:
      doubled: {bash: grep -r a==b ., expect: ask}
      after-a-colon: {bash: 'echo a:=b', expect: ask}
      after-a-quote: {bash: 'echo "a"=b', expect: ask}
      control: {bash: echo a=b=c, expect: allow}
      control-quoted: {bash: "grep -r 'a==b' .", expect: allow}

  - id: ss-takes-the-name-of-a-state-only-after-its-keyword
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    probes:
      alone: {bash: ss -ltn all, expect: ask}
      second: {bash: ss state established all, expect: ask}
      control: {bash: ss -ltn state all, expect: allow}
      control-any-name: {bash: ss state x, expect: allow}
