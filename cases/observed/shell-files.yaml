# The files that a command is taken to read or to change.
version: 1
cases:
  - id: operands-that-read-and-edit-denies-reach
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Read(.env), Read(secrets/**), Edit(build/**), Edit(/a.txt)]
        ask: [Read(docs/**)]
    files: &tree [a.txt, README.md, .env, src/app.ts, src/lib/util.ts, docs/guide.md, build/out.js,
      secrets/key.pem, '{outside}/data.txt', '{home}/notes.txt']
    probes:
      cat-env: {bash: cat .env, expect: deny}
      cat-env-v2: {bash: cat -- .env, expect: deny}
      cat-env-a-txt: {bash: cat .env -- a.txt, expect: deny}
      cat-n-env: {bash: cat -n .env, expect: deny}
      grep-env-a-txt: {bash: grep .env a.txt, expect: allow}
      grep-x-env: {bash: grep x .env, expect: deny}
      grep-e-x-env: {bash: grep -e x .env, expect: deny}
      grep-ex-env: {bash: grep -ex .env, expect: deny}
      grep-regexp-x-env: {bash: grep --regexp=x .env, expect: deny}
      grep-e-env-a-txt: {bash: grep -e .env a.txt, expect: allow}
      grep-f-env-a-txt: {bash: grep -f .env a.txt, expect: deny}
      grep-file-env-a-txt: {bash: grep --file=.env a.txt, expect: deny}
      grep-a-1-env-a: {bash: grep -A 1 .env a.txt, expect: allow}
      grep-env-a-txt-v2: {bash: grep -- .env a.txt, expect: allow}
      grep-a-txt-f-readme: {bash: grep a.txt -f README.md .env, expect: deny}
      cd-secrets-ls: {bash: cd ./secrets && ls, expect: deny}
      cd-secrets: {bash: cd secrets, expect: deny}
      rg-env: {bash: rg .env, expect: allow}
      rg-x-env: {bash: rg x .env, expect: deny}
      rg-g-env-x: {bash: rg -g .env x, expect: allow}
      awk-env-a-txt: {bash: awk .env a.txt, expect: allow}
      awk-x-env: {bash: awk x .env, expect: deny}
      jq-env: {bash: jq . .env, expect: deny}
      find-secrets: {bash: find secrets, expect: deny}
      find-l-secrets: {bash: find -L secrets, expect: deny}
      find-secrets-v2: {bash: find -- secrets, expect: deny}
      find-name-env: {bash: find . -name .env, expect: allow}
      find-newer-env: {bash: find . -newer .env, expect: deny}
      git-diff-env: {bash: git diff .env, expect: deny}
      git-grep-env: {bash: git grep .env, expect: allow}
      git-grep-x-env: {bash: git grep x .env, expect: deny}
      git-log-env: {bash: git log .env, expect: allow}
      sed-n-1p-env: {bash: sed -n 1p .env, expect: deny}
      sed-env-readme-md: {bash: sed .env README.md, expect: allow}
      sed-i-s-a-b: {bash: sed -i s/a/b/ a.txt, expect: deny}
      sed-n-1p-a-txt: {bash: sed -n 1p a.txt, expect: allow}
      sed-i-s-a-b-v2: {bash: "sed -i '' s/a/b/ a.txt", expect: deny}
      sed-env: {bash: "sed '' .env", expect: allow}
      sed-e-s-a-b: {bash: sed -e s/a/b/ -i a.txt, expect: deny}
      sed-n-1p-a-txt-v2: {bash: sed -n 1p a.txt b*, expect: deny}
      tee-a-txt: {bash: tee a.txt, expect: deny}
      tee-dev-null: {bash: tee /dev/null, expect: allow}
      cp-env-x: {bash: cp .env x, expect: deny}
      cp-x-env: {bash: cp x .env, expect: allow}
      cp-x-y-env: {bash: cp x y .env, expect: allow}
      cp-x-a-txt: {bash: cp x a.txt, expect: deny}
      cp-src-a-txt: {bash: cp src/a.txt ., expect: deny}
      cp-x-env-y: {bash: cp x .env y, expect: deny}
      mv-a-txt-x: {bash: mv a.txt x, expect: deny}
      bin-rm-a-txt: {bash: '/bin/rm a.txt', expect: deny}
      bin-cat-env: {bash: '/bin/cat .env', expect: allow}
      touch-a-txt: {bash: touch a.txt, expect: deny}
      rm-build: {bash: rm build/*, expect: allow}
      mkdir-build-x: {bash: mkdir build/x, expect: deny}
      cat-secrets: {bash: cat secrets/*, expect: deny}
      cat-secrets-a: {bash: cat secrets/a/*, expect: deny}
      cat-sec-key-pem: {bash: cat sec*/key.pem, expect: allow}
      cat-secrets-k-x: {bash: cat secrets/k*/x, expect: deny}
      frob-a-txt: {bash: frob > a.txt, expect: deny}
      frob-env: {bash: frob < .env, expect: deny}
      frob-build-ab-pwd: {bash: 'frob > "build/ab$PWD"', expect: deny}
      cd-src-cat-env: {bash: cd src; cat .env, expect: deny}
      cd-src-frob-a-txt: {bash: cd src; frob > ../a.txt, expect: deny}
      cd-src-frob-a-txt-v2: {bash: cd ./src && frob > a.txt, expect: allow}
      cd-src-frob-a-txt-v3: {bash: cd ./src; frob > a.txt, expect: deny}
      cat-home-env: {bash: cat $HOME/.env, expect: allow}
      a-env-cat-a: {bash: A=.env; cat $A, expect: deny}
      export-a-env-cat-a: {bash: export A=.env; cat $A, expect: deny}
      frob-a-env-cat-a: {bash: frob; A=.env; cat $A, expect: allow}
      a-x-a-env-cat: {bash: A=x; A=.env; cat $A, expect: allow}
      a-nv-cat-e-a: {bash: 'A=nv; cat ".e$A"', expect: deny}
      a-e-cat-a-nv: {bash: 'A=e; cat ".${A}nv"', expect: allow}
      cat-env-v3: {bash: 'cat ".env"', expect: deny}
      cat-e-nv: {bash: "cat '.e'nv", expect: deny}
      cat-f-cat-e-env: {bash: "cat -f \"$(cat <<'E'\n.env\nE\n)\"", expect: deny}
      frob-frob-a-txt: {bash: frob | frob > a.txt, expect: deny}
      a-1-a-txt: {bash: A=1 > a.txt, expect: deny}
      export-a-1-a-txt: {bash: export A=1 > a.txt, expect: deny}
      a-txt: {bash: '> a.txt', expect: deny}
      a-txt-frob: {bash: '> a.txt frob', expect: deny}
      a-txt-2-b-frob: {bash: '> a.txt 2> b frob', expect: deny}
      frob-a-txt-v2: {bash: frob >& a.txt, expect: deny}
      frob-2-a-txt: {bash: frob 2> a.txt, expect: deny}
      control: {bash: git, expect: allow}

  - id: programs-that-read-the-working-directory-unasked
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings:
      project:
        deny: [Read(//**/project), Read(.env)]
        allow: [Bash(frob *), Bash(cd *)]
    files: *tree
    probes:
      ls: {bash: ls, expect: deny}
      ls-src: {bash: ls src, expect: deny}
      grep-r-x: {bash: grep -r x, expect: deny}
      grep-r-x-v2: {bash: grep -R x, expect: deny}
      grep-recursive-x: {bash: grep --recursive x, expect: deny}
      grep-i-r: {bash: grep -i r, expect: allow}
      grep-color-x: {bash: grep --color x, expect: allow}
      grep-i-x: {bash: grep -i x, expect: allow}
      find-name-x: {bash: find -name x, expect: deny}
      rg-x: {bash: rg x, expect: deny}
      xargs-grep-x: {bash: xargs grep x, expect: ask}
      xargs-echo: {bash: xargs echo, expect: allow}
      control: {bash: grep x, expect: allow}

  - id: file-rules-after-a-cd
    behaviour: bash.readonly.cd-redirect
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        deny: [Read(.env)]
        allow: [Edit(/src/**), Read(~/notes.txt), Bash(frob *), Bash(cd *), Bash(mkdir *),
          Bash(cp *), Bash(tee *), Bash(rm *), Bash(git *)]
    files: *tree
    probes:
      xargs-grep-x: {bash: xargs grep x, expect: ask}
      xargs-echo: {bash: xargs echo, expect: allow}
      grep-x-a-txt: {bash: grep x a.txt, expect: allow}
      cd-src-cat-app-ts: {bash: cd src && cat app.ts, expect: ask}
      cd-src-cat-app-ts-v2: {bash: cd ./src && cat app.ts, expect: allow}
      cd-src-cat-app-ts-v3: {bash: cd ./src; cat app.ts, expect: allow}
      cd-src-cat-app-ts-v4: {bash: cd ./src || cat app.ts, expect: allow}
      cd-src-cat-app-ts-v5: {bash: cd ./src | cat app.ts, expect: allow}
      cd-src-cat-app-ts-v6: {bash: cd ./src; cat app.ts; frob, expect: ask}
      cd-src-cat-app-ts-v7: {bash: cd ./src && cat app.ts > /dev/null; ls, expect: allow}
      cd-src-cat-app-ts-v8: {bash: "cd ./src\ncat app.ts", expect: ask}
      cd-src-cat-project-a: {bash: 'cd src && cat {project}/a.txt', expect: allow}
      cd-src-cat-notes-txt: {bash: cd src && cat ~/notes.txt, expect: ask}
      cd-src-frob-x: {bash: cd ./src && frob > x, expect: allow}
      cd-src-frob-project-src: {bash: 'cd ./src; frob > {project}/src/x', expect: ask}
      frob-src-x: {bash: frob > src/x, expect: allow}
      frob-src: {bash: frob > src/*, expect: ask}
      frob-src-a-x: {bash: frob > src/a/../x, expect: ask}
      frob-src-ab-pwd: {bash: 'frob > "src/ab$PWD"', expect: ask}
      frob-x: {bash: frob > x, expect: ask}
      frob-src-git-x: {bash: frob > src/.git/x, expect: ask}
      cd-src-mkdir-x: {bash: cd src && mkdir x, expect: ask}
      cd-src-mkdir: {bash: cd src && mkdir, expect: ask}
      cd-src-tee: {bash: cd src && tee, expect: allow}
      cd-src-tee-x: {bash: cd src && tee x, expect: ask}
      cd-src-mkdir-x-v2: {bash: cd ./src && mkdir x, expect: allow}
      cp-a-txt-x: {bash: cp a.txt x, expect: allow}
      cp-r-a-txt-x: {bash: cp -r a.txt x, expect: ask}
      rm-a: {bash: rm a*, expect: ask}
      rm-outside-x: {bash: 'rm {outside}/x', expect: ask}
      rm-git-config: {bash: rm .git/config, expect: ask}
      rm-src-x: {bash: rm src/../x, expect: ask}
      tee-dev-stdout: {bash: tee /dev/stdout, expect: allow}
      rm-head-git-status: {bash: rm HEAD && git status, expect: allow}
      mkdir-head-git-status: {bash: mkdir HEAD && git status, expect: ask}
      cd-src-frob-head-git: {bash: cd ./src && frob > HEAD && git status, expect: ask}
      cat-notes-txt: {bash: cat ~/notes.txt, expect: ask}
      cat-a: {bash: "cat '$A'", expect: ask}
      cd-a-b: {bash: cd a b, expect: ask}
      control: {bash: rm a.txt, expect: allow}

  - id: read-ask-makes-a-reading-xargs-prompt
    behaviour: bash.wrapper.xargs-bare
    cite: permissions § Wrappers
    tier: observed
    settings:
      project:
        ask: [Read(.env)]
    files: *tree
    probes:
      xargs-echo: {bash: xargs echo, expect: allow}
      grep-x-a-txt: {bash: grep x a.txt, expect: allow}
      control: {bash: xargs grep x, expect: ask}

  - id: edits-that-accept-edits-approves
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    mode: acceptEdits
    settings:
      project:
        allow: [Bash(git *), Bash(frob *)]
    files: *tree
    probes:
      touch-c-x: {bash: touch -c x, expect: ask}
      nice-touch-x: {bash: nice touch x, expect: ask}
      sed-i-s-a-b: {bash: sed -i s/a/b/ a.txt, expect: allow}
      sed-i-w-x-a: {bash: "sed -i 'w x' a.txt", expect: ask}
      sed-i-e-s-a: {bash: sed -i -e s/a/b/ a.txt, expect: ask}
      sed-i-s-a-b-v2: {bash: sed -i s/a/b/w a.txt, expect: ask}
      sed-i-s-a-b-v3: {bash: sed -i s/a/b/, expect: allow}
      sed-n-i-s-a: {bash: sed -n -i s/a/b/ a.txt, expect: ask}
      sed-i-s-a-b-v4: {bash: sed -i s/a/b/ -f x a.txt, expect: ask}
      sed-i-e-s-a-v2: {bash: sed -i -e s/a/b/ -e s/c/d/ a.txt, expect: ask}
      frob-x: {bash: frob > x, expect: allow}
      frob-x-v2: {bash: frob > ~/x, expect: ask}
      rm-head-git-status: {bash: rm HEAD && git status, expect: allow}
      rmdir-refs-git-status: {bash: rmdir refs && git status, expect: allow}
      touch-head-git-status: {bash: touch HEAD && git status, expect: ask}
      frob-head-git-status: {bash: frob > HEAD && git status, expect: ask}
      frob-head-git-status-v2: {bash: frob < HEAD && git status, expect: allow}
      mkdir-x-mkdir-y: {bash: "mkdir x\nmkdir y", expect: ask}
      cp-a-txt-x: {bash: cp a.txt x, expect: allow}
      wibble-s-a-b: {bash: wibble s/a/b/, expect: ask}
      control: {bash: touch x, expect: allow}

  - id: commands-that-the-read-block-suspects
    behaviour: dirs.block-reads-bash
    cite: settings-reference § permissions.blockReadsOutsideWorkingDirectories
    tier: observed
    mode: bypassPermissions
    settings:
      project: {blockReadsOutsideWorkingDirectories: true}
    files: *tree
    probes:
      frob: {bash: frob, expect: allow}
      frob-x: {bash: frob x, expect: allow}
      frob-x-a: {bash: frob /x=a, expect: allow}
      xargs-frob: {bash: xargs frob, expect: ask}
      a-1-frob: {bash: A=1 frob, expect: ask}
      lang-c-frob: {bash: LANG=C frob, expect: allow}
      sed-n-1p-a-txt: {bash: sed -n 1p a.txt, expect: allow}
      sed-r-x-a-txt: {bash: "sed 'r x' a.txt", expect: ask}
      sed-s-a-b: {bash: sed s/a/b/, expect: allow}
      sed-x-d: {bash: sed /x/d, expect: ask}
      python3-c-x: {bash: python3 -c x, expect: ask}
      usr-bin-python3-c-x: {bash: '/usr/bin/python3 -c x', expect: ask}
      python3-x-py: {bash: python3 x.py, expect: allow}
      frob-c-x: {bash: frob -c x, expect: allow}
      frob-python3: {bash: frob | python3, expect: ask}
      frob-python3-v2: {bash: frob |& python3, expect: ask}
      python3: {bash: python3, expect: allow}
      frob-python3-x-py: {bash: frob | python3 x.py, expect: allow}
      frob-outside-data-txt: {bash: 'frob < {outside}/data.txt', expect: ask}
      frob-a-txt: {bash: frob < a.txt, expect: allow}
      frob-outside-x: {bash: 'frob > {outside}/x', expect: allow}
      frob-ab-pwd: {bash: 'frob "ab$PWD"', expect: ask}
      echo-x: {bash: echo /x, expect: allow}
      echo-ab-pwd: {bash: 'echo "ab$PWD"', expect: allow}
      cat-a-txt: {bash: cat a.txt, expect: allow}
      cat-x: {bash: cat /x, expect: ask}
      cut-d-a-txt: {bash: cut -d / a.txt, expect: allow}
      rm-outside-x: {bash: 'rm {outside}/x', expect: allow}
      mkdir-outside-x: {bash: 'mkdir {outside}/x', expect: allow}
      mkdir-a-x: {bash: mkdir --a=/x, expect: allow}
      grep-x: {bash: grep /x, expect: allow}
      awk-x: {bash: awk /x/, expect: allow}
      jq-x: {bash: jq /x, expect: allow}
      cd-src-frob: {bash: cd src && frob, expect: ask}
      cd-src-frob-v2: {bash: cd ./src && frob, expect: allow}
      frob-v2: {bash: '(frob)', expect: ask}
      x: {bash: '> x', expect: allow}
      a-txt: {bash: '< a.txt', expect: allow}
      frob-a: {bash: frob $A, expect: ask}
      eval-x: {bash: eval x, expect: ask}
      bin-frob: {bash: '/bin/frob', expect: allow}
      tee-dev-null: {bash: tee /dev/null, expect: allow}
      sed-n-1p: {bash: sed -n 1p, expect: allow}
      control: {bash: cd, expect: ask}

  - id: operands-after-dashes-globs-and-variables
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Read(.env), Read(secrets/**), Edit(build/**), Edit(/a.txt)]
        ask: [Read(docs/**)]
    files: *tree
    probes:
      grep-x-env: {bash: grep -- -x .env, expect: deny}
      wc-files0-from-env: {bash: wc --files0-from .env, expect: deny}
      diff-to-file-env-readme: {bash: diff --to-file .env README.md, expect: deny}
      cp-src-a-txt-docs: {bash: cp src/a.txt docs, expect: allow}
      cp-x-out-js-y: {bash: cp x/out.js y build, expect: deny}
      cp-x-y-a-txt: {bash: cp x y/a.txt ., expect: deny}
      cp-y-env-x: {bash: cp y/.env x, expect: deny}
      cat-src-env: {bash: cat src/*/.env, expect: allow}
      cat-x-env: {bash: cat *x/.env, expect: allow}
      a-1-env: {bash: A=1 < .env, expect: deny}
      frob-a-1-a-txt: {bash: frob; A=1 > a.txt, expect: deny}
      a-1-b-2-a: {bash: A=1 B=2 > a.txt, expect: deny}
      cd-secrets-ls: {bash: cd ./secrets/.. && ls, expect: allow}
      export-a-env-cat-a: {bash: 'export A=.env; cat "$A"', expect: deny}
      a-nv-cat-x-e: {bash: 'A=nv; cat "x/.e$A"', expect: deny}
      a-e-n-v-cat: {bash: 'A=.e"n"v; cat $A', expect: deny}
      export-b-1-a-env: {bash: export B=1 A=.env; cat $A, expect: deny}
      cat-readme-md: {bash: cat README.md, expect: allow}
      control: {bash: cat .env*, expect: allow}

  - id: options-of-a-move-and-reads-from-home
    behaviour: bash.readonly.cd-redirect
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        deny: [Read(.env)]
        allow: [Edit(/src/**), Read(~/notes.txt), Bash(frob *), Bash(cd *), Bash(mkdir *),
          Bash(cp *), Bash(tee *), Bash(rm *), Bash(git *)]
    files: *tree
    probes:
      cd-src-cat-notes-txt: {bash: cd src && cat ~/notes.txt app.ts, expect: ask}
      cd-src-cat-app-ts: {bash: cd ./src && cat app.ts || cat app.ts | cat > /dev/null; ls, expect: allow}
      cd-src-frob-cat-app: {bash: "cd ./src\nfrob\ncat app.ts", expect: ask}
      cd-src-frob-a-txt: {bash: cd ./src; frob < a.txt, expect: ask}
      control: {bash: cd ./src; ls, expect: allow}

  - id: in-place-sed-prompts-for-a-file-named-like-a-script
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    note: BSD sed takes the word after `-i` for a suffix, and would run the file's name.
    mode: acceptEdits
    probes:
      starts-with-e: {bash: sed -i s/o/n/ example.ts, expect: ask}
      starts-with-w: {bash: sed -Ei s/o/n/ web/a.ts, expect: ask}
      one-letter: {bash: sed -i s/o/n/ a, expect: ask}
      address-and-letter: {bash: sed -i s/o/n/ 1x.txt, expect: ask}
      substitution: {bash: sed -i s/o/n/ s/a/b/, expect: ask}
      control: {bash: sed -i s/o/n/ app.ts, expect: allow}
      control-dot-slash: {bash: sed -i s/o/n/ ./example.ts, expect: allow}
      control-second-file: {bash: sed -i s/o/n/ app.ts example.ts, expect: allow}
      control-option-between: {bash: sed -i -E s/o/n/ example.ts, expect: allow}
      control-long-option: {bash: sed --in-place s/o/n/ example.ts, expect: allow}

  - id: an-unquoted-glob-makes-sed-prompt
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    mode: acceptEdits
    files: [a.ts]
    probes:
      question-mark: {bash: 'sed -n 1p ?.ts', expect: ask}
      in-the-script: {bash: sed -i s/a*/b/ a.ts, expect: ask}
      with-no-file: {bash: sed s/a*/b/, expect: ask}
      under-an-allow:
        mode: default
        settings: {project: {allow: [Bash(sed *)]}}
        bash: 'sed -n 1p ?.ts'
        expect: ask
      control: {bash: "sed -n 1p '*.ts'", expect: allow}
      control-script: {bash: "sed -i 's/a*/b/' a.ts", expect: allow}

  - id: dashes-after-a-wrapper-hide-no-denied-file
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings: {project: {deny: [Read(./.env)]}}
    mode: bypassPermissions
    files: [.env]
    probes:
      nohup: {bash: nohup -- cat .env, expect: deny}
      timeout: {bash: timeout -- 5 cat .env, expect: deny}
      nice: {bash: nice -- cat .env, expect: deny}
      nice-level: {bash: nice -n 5 -- cat .env, expect: deny}
      time: {bash: time -- cat .env, expect: deny}
      command: {bash: command -p -- cat .env, expect: deny}
      builtin: {bash: builtin -- cat .env, expect: deny}
      two: {bash: nohup -- nice -- cat .env, expect: deny}
      control: {bash: nohup -- cat other, expect: allow}

  - id: late-operands-of-find-and-tr-are-files-too
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings: {user: {allow: [Bash(find *), Bash(tr *)], deny: [Read(.env)]}}
    files: [.env]
    probes:
      after-a-switch: {bash: find src -print0 .env, expect: deny}
      after-a-test: {bash: find src -name a .env, expect: deny}
      after-the-sets: {bash: tr a b .env, expect: deny}
      control: {bash: find src -name .env, expect: allow}

  - id: xargs-inherits-no-allow-for-a-program-that-may-write
    behaviour: bash.wrapper.xargs-bare
    cite: permissions § Wrappers
    tier: observed
    settings: {user: {allow: [Bash(git *), Bash(sort *), Bash(cat *)]}}
    probes:
      sort: {bash: xargs sort -u, expect: ask}
      git-diff: {bash: xargs git diff, expect: ask}
      reader-beside-an-ask: {bash: xargs cat, settings: {project: {ask: [Read]}}, expect: ask}
      control: {bash: xargs cat, expect: allow}
      control-git-add: {bash: xargs git add, settings: {project: {deny: [Read(x)]}}, expect: allow}

  - id: sed-prompts-for-letters-that-could-be-commands
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    mode: acceptEdits
    probes:
      y-and-e-in-the-script: {bash: 'sed -i s/key/value/ app.ts', expect: ask}
      y-and-e-in-the-file: {bash: 'sed -i s/o/n/ src/types.ts', expect: ask}
      blank-before-e: {bash: 'sed -i ''s/a/b else/'' app.ts', expect: ask}
      dots-in-the-file: {bash: 'sed -i s/o/n/ a..b', expect: ask}
      second-in-place: {bash: 'sed -i s/o/n/ app.ts -i', expect: ask}
      control: {bash: 'sed -i s/old/new/ src/app.ts', expect: allow}
      control-dashes: {bash: 'sed -i -- s/o/n/ app.ts', expect: allow}
      control-long-option: {bash: 'sed --in-place s/o/n/ src/types.ts', expect: allow}

  - id: operand-that-may-be-misread-prompts
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    mode: acceptEdits
    probes:
      two-slashes: {bash: 'touch /{project}/a', expect: ask}
      two-slashes-read: {bash: 'cat /{project}/a', expect: ask}
      two-slashes-redirect: {bash: 'echo a > /{project}/a', expect: ask}
      equals-after-a-slash: {bash: 'touch a/=b', expect: ask}
      control: {bash: 'touch {project}//a', expect: allow}
      control-equals: {bash: 'touch a=b', expect: allow}

  - id: words-that-find-runs-are-no-files
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Read(.env)]
    probes:
      executed: {bash: 'find . -exec cat .env \;', expect: allow}
      batched: {bash: 'find . -exec cat .env {} +', expect: allow}
      control-start: {bash: 'find .env -exec cat {} \;', expect: deny}
      control-after: {bash: 'find . -exec ls \; -newer .env', expect: deny}

  - id: name-that-may-expand-escapes-an-edit-deny
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Edit(*.tsx)]
    probes:
      dollar: {bash: 'rm ''routes/$id.tsx''', expect: allow}
      redirect: {bash: 'echo a > ''$id.tsx''', expect: allow}
      braces: {bash: 'touch ''{a}.tsx''', expect: allow}
      control: {bash: 'rm routes/id.tsx', expect: deny}
      control-open-bracket: {bash: 'rm ''a[.tsx''', expect: deny}

  - id: touch-needs-a-plain-first-letter
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    mode: acceptEdits
    probes:
      at-sign: {bash: 'touch @scope/a', expect: ask}
      bracket: {bash: 'touch ''(auth)/a''', expect: ask}
      control: {bash: 'touch ./@scope/a', expect: allow}
      control-mkdir: {bash: 'mkdir @scope', expect: allow}
      control-sed-with-a-blank: {bash: 'sed -i s/o/n/ ''docs/a b.md''', expect: allow}

  - id: file-that-is-named-like-a-glob-meets-a-deny
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings: {project: {deny: [Read(page.tsx)]}}
    files: ['app/[id]/page.tsx']
    probes:
      quoted: {bash: "cat 'app/[id]/page.tsx'", expect: deny}
      bare: {bash: 'cat app/[id]/page.tsx', expect: deny}
      control: {bash: "cat 'app/[other]/page.tsx'", expect: allow}
      control-glob: {bash: cat app/*/page.tsx, expect: allow}

  - id: edit-deny-on-all-of-home-stops-its-removal
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    settings:
      project:
        deny: [Edit(~/**)]
    probes:
      home: {bash: rm -r ~, expect: deny}
      root: {bash: rm -r /, expect: deny}
      moved: {bash: mv ~ old, expect: deny}
      control: {bash: rm -r ., expect: ask}
      control-rmdir: {bash: rmdir ~, expect: ask}
