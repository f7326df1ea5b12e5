# Where deny and ask rules, and the check on removals, find a command.
version: 1
cases:
  - id: deny-after-comparisons-pipes-and-negations
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Bash(zip -f), Bash(quux a b), Bash(* --force), Bash(yarn $A), Bash(nice zop *)]
        ask: [Bash(pow *)]
    files: &tree [a.txt, README.md, .env, src/app.ts, src/lib/util.ts, docs/guide.md, build/out.js,
      secrets/key.pem, '{outside}/data.txt', '{home}/notes.txt']
    probes:
      zap-x: {bash: zap == x, expect: deny}
      frob-zap-x: {bash: frob == && zap x, expect: deny}
      frob-zap-x-v2: {bash: frob =~ ; zap x, expect: deny}
      a-b-zap-x: {bash: '[[ a == b ]] && zap x', expect: deny}
      frob-a-frob-b-frob: {bash: "frob a | frob b | frob c\nzap x && frob", expect: deny}
      frob-frob-frob-o-zap: {bash: "frob | frob | frob > o\nzap x && frob", expect: deny}
      frob-frob-frob-c-zap: {bash: "frob | frob | frob # c\nzap x && frob", expect: deny}
      frob-frob-export-a-zap: {bash: "frob | frob | export A\nzap x && frob", expect: deny}
      frob-frob-frob-frob-frob: {bash: "frob | frob | frob\nfrob | frob | frob\nzap x && frob", expect: deny}
      zap-x-v2: {bash: '! ! zap x', expect: deny}
      zap-a: {bash: '! ! zap $A', expect: deny}
      zap-x-v3: {bash: '! { zap x; }', expect: deny}
      if-zap-x-then-frob: {bash: '! if zap x; then frob; fi', expect: deny}
      time-for-a-in-1: {bash: time for a in 1; do zap x; done, expect: deny}
      zip-f: {bash: '! ! zip -f', expect: deny}
      zip-f-v2: {bash: '! ! zip "-f"', expect: deny}
      control: {bash: "frob \\\n zap x", expect: allow}

  - id: deny-through-expansions-redirects-and-quotes
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Bash(zip -f), Bash(quux a b), Bash(* --force), Bash(yarn $A), Bash(nice zop *)]
        ask: [Bash(pow *)]
    files: *tree
    probes:
      zip-f-a: {bash: zip -f $A, expect: deny}
      zip-a-f: {bash: zip $A -f, expect: deny}
      zip-a-f-v2: {bash: 'zip "$A" -f', expect: allow}
      frob-zap-x: {bash: '$(frob) zap x', expect: allow}
      a-1-zip-f-b: {bash: A=1 zip -f $B, expect: deny}
      a-1-zap-b: {bash: '(A=1 zap $B)', expect: deny}
      zip-o-f: {bash: '{ zip > o -f; }', expect: deny}
      zip-o-2-p-f: {bash: '{ zip > o 2> p -f; }', expect: deny}
      quux-o-a-b: {bash: '{ quux > o a b; }', expect: deny}
      quux-o-a-2-p: {bash: '{ quux > o a 2> p b; }', expect: deny}
      o-zip-f: {bash: '{ > o zip -f; }', expect: deny}
      zip-f-o: {bash: '{ zip -f > o; }', expect: deny}
      zip-f: {bash: '{ zip "-f"; }', expect: deny}
      nice-zip-f: {bash: '{ nice zip -f; }', expect: deny}
      bin-zap-x: {bash: '{ /bin/zap x; }', expect: deny}
      sudo-zap-x: {bash: '{ sudo zap x; }', expect: deny}
      yarn-a: {bash: '{ yarn $A; }', expect: deny}
      sudo-yarn-a: {bash: sudo yarn $A, expect: deny}
      nice-zop-x: {bash: '{ nice zop x; }', expect: deny}
      pow-x: {bash: '{ pow x; }', expect: ask}
      zip-a-f-v3: {bash: '{ zip <<< a -f; }', expect: deny}
      zip-o-f-v2: {bash: zip > o -f, expect: deny}
      zap-exe-x: {bash: zap.exe x, expect: deny}
      bin-zap-exe-x: {bash: '/bin/zap.exe x', expect: deny}
      zip-f-v2: {bash: 'zip "\-f"', expect: allow}
      zip-f-v3: {bash: 'zip \-f', expect: deny}
      zip-f-v4: {bash: "{ zip '-'f; }", expect: deny}
      a-a-b-zip-f: {bash: 'A="a b" zip -f', expect: deny}
      a-1-b-2-zip: {bash: A=1 B=2 zip -f, expect: deny}
      sudo-a-1-zap-x: {bash: sudo A=1 zap x, expect: deny}
      a-1-nice-zop-x: {bash: A=1 nice zop x, expect: deny}
      control: {bash: '$A zap x', expect: allow}

  - id: deny-in-nested-and-broken-lines
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Bash(zip -f), Bash(quux a b), Bash(* --force), Bash(yarn $A), Bash(nice zop *)]
        ask: [Bash(pow *)]
    files: *tree
    probes:
      frob-frob-zap-x: {bash: 'frob `frob \`zap x\``', expect: deny}
      frob-frob-frob-x: {bash: 'frob `frob \`frob x\``', expect: allow}
      frob-frob-zip-f: {bash: 'frob `frob \`zip -f\``', expect: deny}
      frob-frob-zap-x-v2: {bash: 'frob $(frob \`zap x\`)', expect: allow}
      frob-zip-f: {bash: 'frob `zip -f`', expect: deny}
      frob-frob-frob: {bash: frob $(frob; (frob)), expect: ask}
      frob-frob-frob-v2: {bash: frob $(frob $(frob)), expect: allow}
      frob-frob: {bash: frob $( (frob) ), expect: allow}
      frob-a-a: {bash: frob $(A=(a)), expect: ask}
      frob-frob-v2: {bash: frob $(frob, expect: ask}
      frob-a: {bash: 'frob ${A', expect: ask}
      frob-1: {bash: frob $((1, expect: ask}
      a: {bash: '(( a', expect: ask}
      frob: {bash: 'frob (', expect: allow}
      frob-v2: {bash: frob ), expect: allow}
      a-frob: {bash: '[[ a =~ $(frob) ]]', expect: allow}
      a-a-frob: {bash: '[[ a =~ a`frob` ]]', expect: allow}
      a-b-a: {bash: '[[ a =~ ^b$A ]]', expect: allow}
      frob-a-v2: {bash: 'frob ${A}', expect: allow}
      frob-a-a-b: {bash: "frob ${A:-a\\\nb}", expect: ask}
      frob-a-b: {bash: 'frob ${A B}', expect: ask}
      frob-zap-x: {bash: frob ) ; zap x, expect: deny}
      frob-a-zap-x: {bash: 'frob "a; zap x" )', expect: allow}
      frob-a-zap-x-v2: {bash: "frob 'a; zap x' &&", expect: allow}
      frob-a-zap-x-v3: {bash: 'frob a\; zap x &&', expect: allow}
      frob-zap-x-v2: {bash: "frob # ; zap x\n)", expect: allow}
      if-zap-x: {bash: ') ; if zap x', expect: deny}
      zap-x: {bash: ') ; "zap" x', expect: deny}
      zip-f: {bash: ") ; zip '-f'", expect: deny}
      z-a-p-x: {bash: ') ; z"a"p x', expect: deny}
      then-zip-f: {bash: ') ; then ! zip -f', expect: deny}
      fi-zip-f: {bash: fi; zip -f; ), expect: deny}
      cat-e-zap-x-e: {bash: "cat <<E\n  $(zap x)\nE", expect: deny}
      frob-a-b-zap-x: {bash: 'frob "a; b zap x" &&', expect: allow}
      zip-f-v2: {bash: 'zip -f ; ;', expect: deny}
      control: {bash: 'zap x &&', expect: deny}

  - id: deny-behind-a-launchers-options
    behaviour: bash.exec.deny-sees-through
    cite: changelog § 2.1.113
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Bash(zip -f), Bash(quux a b), Bash(* --force), Bash(yarn $A), Bash(nice zop *)]
        ask: [Bash(pow *)]
    files: *tree
    probes:
      sudo-u-me-zap-x: {bash: sudo -u me zap x, expect: deny}
      sudo-ume-zap-x: {bash: sudo -ume zap x, expect: deny}
      sudo-u-zap-frob: {bash: sudo -u zap frob, expect: allow}
      sudo-eu-me-zap-x: {bash: sudo -Eu me zap x, expect: deny}
      sudo-uu-zap-x: {bash: sudo -uu zap x, expect: deny}
      sudo-user-me-zap-x: {bash: sudo --user me zap x, expect: deny}
      sudo-user-me-zap-x-v2: {bash: sudo --user=me zap x, expect: deny}
      sudo-login-zap-x: {bash: sudo --login zap x, expect: deny}
      sudo-e-zap-x: {bash: sudo -E zap x, expect: deny}
      sudo-u: {bash: sudo -u, expect: allow}
      env-s-zap-x: {bash: "env -S 'zap x'", expect: deny}
      env-szap-x: {bash: env -Szap x, expect: deny}
      env-split-string-zip-f: {bash: "env --split-string='zip -f'", expect: deny}
      flock-lock-zap-x: {bash: flock lock zap x, expect: deny}
      flock-lock-c-zap-x: {bash: "flock lock -c 'zap x'", expect: deny}
      flock-zap-frob: {bash: flock zap frob, expect: allow}
      flock-a-b-zap-x: {bash: flock a b zap x, expect: allow}
      chrt-5-zap-x: {bash: chrt 5 zap x, expect: deny}
      chrt-zap-x: {bash: chrt zap x, expect: deny}
      taskset-0x1-zap-x: {bash: taskset 0x1 zap x, expect: deny}
      sudo-zip-f: {bash: sudo zip -f, expect: deny}
      frob-sudo-yarn-a: {bash: 'frob | sudo yarn "a"', expect: allow}
      frob-sudo-zip-f: {bash: frob | sudo zip -f, expect: deny}
      frob-sudo-bin-zap-x: {bash: 'frob | sudo /bin/zap "x"', expect: deny}
      sudo-sudo-sudo-sudo-sudo: {bash: sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo zip -f, expect: deny}
      sudo-sudo-sudo-sudo-sudo-v2: {bash: sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo frob 1 2 3 4 5 6 7 8 9 a b c d e f g h i j k l m n o p q r s t --force, expect: deny}
      a-1-a-1-a: {bash: A=1 A=1 A=1 A=1 A=1 A=1 A=1 A=1 A=1 A=1 sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo sudo zip -f, expect: deny}
      control: {bash: sudo, expect: allow}

  - id: removals-that-are-critical-or-nearly-so
    behaviour: critical.targets
    cite: permission-modes § Which paths are critical
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Bash(zip -f), Bash(quux a b), Bash(* --force), Bash(yarn $A), Bash(nice zop *)]
        ask: [Bash(pow *)]
    files: *tree
    probes:
      rm-rf-x: {bash: rm -rf /x, expect: ask}
      rm-rf-a: {bash: RM -rf $A/, expect: ask}
      rmdir-x: {bash: rmdir /x, expect: ask}
      sudo-rm-rf-x: {bash: sudo rm -rf /x, expect: allow}
      sudo-rm-rf-a: {bash: sudo rm -rf $A/*, expect: ask}
      nice-rm-rf-x: {bash: nice rm -rf /x, expect: ask}
      find-exec-rm-rf-a: {bash: 'find . -exec rm -rf $A/* \;', expect: ask}
      find-name-rm-a: {bash: find . -name rm $A/*, expect: allow}
      time-p-rm-rf-a: {bash: time -p rm -rf $A/*, expect: ask}
      frob-rm-rf-a: {bash: frob rm -rf $A/*, expect: allow}
      eval-rm-rf-a: {bash: eval rm -rf $A/*, expect: ask}
      eval-rm-rf-a-v2: {bash: 'eval "rm -rf $A/*"', expect: ask}
      eval-rm-rf-x: {bash: eval rm -rf x, expect: allow}
      trap-rm-rf-x-exit: {bash: "trap 'rm -rf x' EXIT", expect: allow}
      sh-c-rm-rf-x: {bash: "sh -c 'rm -rf /x'", expect: ask}
      sh-rm-rf-x: {bash: "sh 'rm -rf /x'", expect: allow}
      sh-o-pipefail-c-rm: {bash: "sh -o pipefail -c 'rm -rf /x'", expect: ask}
      rm-x-sh-c: {bash: rm x; sh -c, expect: allow}
      frob-c-rm-rf-x: {bash: "frob -c 'rm -rf /x'", expect: allow}
      sh-c-rm-rf-1: {bash: "sh -c 'rm -rf $1' _ /x", expect: ask}
      sh-c-rm-rf-1-v2: {bash: "sh -c 'rm -rf $1/*' _ build", expect: allow}
      sh-c-rm-rf-1-v3: {bash: "sh -c 'rm -rf $1' _ build", expect: allow}
      sh-c-sh-c-rm: {bash: 'sh -c "sh -c ''rm -rf /x''"', expect: ask}
      rm-rf-a-usr: {bash: rm -rf $A/usr, expect: ask}
      rm-rf-a-usr-v2: {bash: rm -rf $A/usr/, expect: ask}
      rm-rf-a-build: {bash: rm -rf $A/build, expect: allow}
      rm-rf-a-b: {bash: rm -rf $A/$B, expect: ask}
      rm-rf-a-frob: {bash: 'rm -rf $A/`frob`', expect: ask}
      rm-rf-a-x: {bash: rm -rf $A/X, expect: allow}
      a-build-rm-rf-a: {bash: A=build; rm -rf $A/*, expect: allow}
      a-x-rm-rf-a: {bash: A=/x; rm -rf $A, expect: ask}
      a-b-rm-rf-a: {bash: A=$B; rm -rf $A/*, expect: ask}
      a-frob-rm-rf-a: {bash: 'A=`frob`; rm -rf $A/*', expect: ask}
      a-rm-rf-a: {bash: A=; rm -rf $A/*, expect: ask}
      a-pwd-rm-rf-a: {bash: A=$(pwd); rm -rf $A, expect: ask}
      a-pwd-rm-rf-a-v2: {bash: A=$(pwd); rm -rf $A/x, expect: allow}
      a-rm-a-rf-x: {bash: A=rm; $A -rf /x, expect: ask}
      rm-rf-home: {bash: rm -rf $HOME, expect: ask}
      rm-rf-pwd: {bash: rm -rf $PWD, expect: ask}
      rm-rf-pwd-v2: {bash: 'rm -rf "$PWD"', expect: ask}
      rm-rf-pwd-x: {bash: rm -rf $PWD/x, expect: allow}
      rm-rf-frob: {bash: rm -rf $(frob), expect: ask}
      rm-frob: {bash: rm $(frob), expect: allow}
      rm-pwd: {bash: rm $(pwd)/*, expect: ask}
      rm-frob-v2: {bash: rm $(frob)/*, expect: allow}
      rm-rf-frob-v2: {bash: rm -rf /$(frob), expect: ask}
      rm-rf-x-frob: {bash: rm -rf x/$(frob), expect: allow}
      rm-rf-mnt-a-frob: {bash: rm -rf /mnt/a$(frob), expect: ask}
      rm-rf-x-frob-v2: {bash: rm -rf /x/$(frob)/*, expect: ask}
      cd-src-rm-rf: {bash: cd src; rm -rf *, expect: ask}
      cd-a-rm-rf: {bash: cd $A; rm -rf *, expect: ask}
      cd-a-rm-rf-x: {bash: cd $A; rm -rf x/*, expect: ask}
      frob-a-rm-rf-x: {bash: frob $A; rm -rf x/*, expect: allow}
      frob-cd-a-rm-rf: {bash: frob cd $A; rm -rf x/*, expect: allow}
      cd-src-rm-rf-x: {bash: cd src && rm -rf x/*, expect: ask}
      cd-src-rm-rf-x-v2: {bash: cd ./src && rm -rf x/*, expect: allow}
      cd-src-rm-rf-v2: {bash: cd ./src && rm -rf .., expect: ask}
      rm-rf-x-v2: {bash: rm -rf x/*/, expect: ask}
      rm-rf-x-v3: {bash: rm -rf x/*/*, expect: ask}
      rm-rf-x-v4: {bash: rm -rf x/*, expect: allow}
      rm-rf-mnt-a: {bash: rm -rf /mnt/a, expect: ask}
      rm-mnt-a: {bash: rm /mnt/a, expect: allow}
      rm-rf: {bash: 'rm -rf ''\''', expect: ask}
      rm-rf-v2: {bash: rm -rf ~/*, expect: ask}
      rm-rf-a-v2: {bash: rm -rf ~a, expect: allow}
      rm-rf-a-x-v2: {bash: 'rm -rf {a,/x}', expect: allow}
      rm-rf-v3: {bash: 'rm -rf ""', expect: ask}
      rm-x-rm-rf-x: {bash: rm x; rm -rf /x, expect: ask}
      control: {bash: RM -rf /x, expect: allow}

  - id: hook-filter-on-lines-that-are-hard-to-read
    behaviour: hook.if-filter
    cite: hooks § Common fields
    tier: observed
    hooks:
    - {if: Bash(zap *), decision: deny}
    files: *tree
    probes:
      zap-x: {bash: zap x, expect: deny}
      frob-x: {bash: frob x, expect: ask}
      bin-zap-x: {bash: '/bin/zap x', expect: ask}
      frob-a: {bash: frob $A, expect: ask}
      zap-a: {bash: zap $A, expect: deny}
      bin-zap-a: {bash: '/bin/zap $A', expect: ask}
      a-x: {bash: '$A x', expect: deny}
      frob-x-v2: {bash: '`frob` x', expect: deny}
      frob: {bash: 'frob &&', expect: deny}
      frob-home: {bash: frob $HOME, expect: ask}
      zap-a-v2: {bash: '(zap $A)', expect: deny}
      frob-x-a: {bash: frob x $A, expect: ask}
      sudo-zap-x: {bash: sudo zap x, expect: deny}
      control: {bash: X $A, expect: ask}

  - id: hook-filter-with-arguments-runs-in-doubt
    behaviour: hook.if-filter
    cite: hooks § Common fields
    tier: observed
    hooks:
    - {if: Bash(zap a *), decision: deny}
    files: *tree
    probes:
      zap-a: {bash: zap a, expect: deny}
      frob-x: {bash: frob x, expect: ask}
      frob-a: {bash: frob $A, expect: deny}
      control: {bash: zap b, expect: ask}

  - id: rules-that-spell-out-a-whole-line
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob a | frob b), Bash(frob a > x), Bash(frob $A), Bash(frob &&), Bash(eval x),
          Bash(frob a; frob b), Bash((frob))]
        deny: [Bash(zap a | zap b), Bash(zap a; zap b), Bash(zip * | zop *), Bash(wibble *; quux *)]
    files: *tree
    probes:
      frob-a-frob-b: {bash: frob a | frob b, expect: ask}
      frob-a-x: {bash: frob a > x, expect: ask}
      frob-a: {bash: frob $A, expect: allow}
      frob: {bash: 'frob &&', expect: ask}
      eval-x: {bash: eval x, expect: allow}
      frob-a-frob-b-v2: {bash: frob a; frob b, expect: allow}
      frob-a-frob-b-v3: {bash: ' frob a; frob b ', expect: allow}
      zap-a-zap-b: {bash: zap a | zap b, expect: deny}
      zap-a-zap-b-v2: {bash: zap a; zap b, expect: deny}
      zap-a-zap-b-v3: {bash: 'zap a; zap b ', expect: deny}
      zip-a-zop-b: {bash: zip a | zop b, expect: deny}
      zip-a-zop-b-v2: {bash: zip a  |  zop b, expect: deny}
      zip-a-zop-b-x: {bash: zip a | zop b > x, expect: deny}
      a-1-zip-a-zop: {bash: A=1 zip a | zop b, expect: deny}
      nice-zip-a-zop-b: {bash: nice zip a | zop b, expect: deny}
      zip-a-2-x-zop: {bash: 'zip a 2> x | zop b # c', expect: deny}
      wibble-a-quux-a: {bash: wibble a; quux $A, expect: deny}
      wibble-a-quux-b: {bash: wibble a; quux b, expect: ask}
      wibble-a-quux-a-v2: {bash: wibble a ; quux $A, expect: deny}
      wibble-a-quux-b-v2: {bash: 'wibble a; quux b &&', expect: deny}
      frob-zip-a-zop-b: {bash: frob; zip a | zop b, expect: ask}
      frob-c-a-b: {bash: "frob c \"a\nb\"", expect: ask}
      control: {bash: '(frob)', expect: ask}

  - id: deny-in-stacks-and-remains-of-lines
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Bash(zip -f), Bash(quux a b), Bash(* --force), Bash(yarn $A), Bash(nice zop *)]
        ask: [Bash(pow *)]
    files: *tree
    probes:
      frob-zap-x: {bash: frob =~ && zap x, expect: deny}
      frob-x-zap-x: {bash: frob =~ x; zap x, expect: deny}
      zip-f: {bash: '{ ! ! zip -f; }', expect: deny}
      a-1-zip-f: {bash: '{ A=1 zip "-f"; }', expect: deny}
      a-1-zip-o-f: {bash: '{ A=1 zip > o -f; }', expect: deny}
      a-1-zip-f-frob: {bash: A=1 zip -f; frob $B, expect: deny}
      zip-f-o-frob: {bash: zip -f > o; frob ), expect: deny}
      zip-f-v2: {bash: ') ; "zip" -f', expect: deny}
      frob-a-zip-f: {bash: 'frob `a` ; zip -f )', expect: deny}
      frob-zip-f: {bash: frob $(zip -f) ), expect: deny}
      if-zip-f-then: {bash: if zip -f; then, expect: deny}
      frob-sudo-yarn-a: {bash: frob | sudo yarn $A, expect: deny}
      frob-bin-zap-x: {bash: 'frob | /bin/zap "x"', expect: deny}
      a-1-yarn-a: {bash: A=1 yarn $A, expect: deny}
      a-a-b-yarn-a: {bash: 'A="a b" yarn $A', expect: deny}
      sudo-ueu-zap-x: {bash: sudo -uEu zap x, expect: deny}
      sudo-gu-zap-x: {bash: sudo -gu zap x, expect: deny}
      trap-rm-rf-a-exit: {bash: "trap 'rm -rf $A/*' EXIT", expect: ask}
      find-exec-rm: {bash: 'find . -exec rm {} +', expect: allow}
      rm-x-find: {bash: rm x; find ., expect: allow}
      a-b-rm-rf-a: {bash: A=$B; rm -rf $A/usr, expect: ask}
      a-b-b-rm-rf: {bash: A=b$B; rm -rf $A/*, expect: ask}
      a-rm-rf-a: {bash: A=; rm -rf $A, expect: allow}
      cd-src-rm-rf: {bash: cd ./src && rm -rf ., expect: ask}
      cd-src-rm-rf-src: {bash: cd ./src && rm -rf ../src, expect: ask}
      cd-src-rm-rf-docs: {bash: cd ./src && rm -rf ../docs, expect: allow}
      cd-a-rm-rf-x: {bash: cd $A; rm -rf ~/x/*, expect: allow}
      rm-rf-x: {bash: rm -rf x/*//, expect: ask}
      rm-rf-project-x: {bash: 'rm -rf {project}/x/*/', expect: allow}
      rm-rf-project-x-v2: {bash: 'rm -rf {project}/x/**', expect: allow}
      rm-rf-project: {bash: 'rm -rf {project}/**', expect: ask}
      rm-rf-project-v2: {bash: 'rm -rf {project}/*/*', expect: ask}
      rm-rf-x-v2: {bash: rm -rf X, expect: allow}
      frob-a: {bash: frob a, expect: allow}
      control: {bash: rm -rf /xX*, expect: ask}

  - id: wildcard-denies-held-against-a-whole-line
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        deny: [Bash(zip * | zop *), Bash(wibble *; quux *), Bash(yarn * && yarn *), Bash(zap * --force),
          Bash(frob x == y), Bash(deploy a\*)]
        allow: [Bash(frob *), Bash(zip *), Bash(zop *), Bash(mv *), Bash(zap), Bash(x\*y *),
          Bash(quux a\*b), Bash(xargs *)]
    files: *tree
    probes:
      frob-zip-a-zop-b: {bash: frob; zip a | zop b, expect: allow}
      zip-a-zop-b-frob: {bash: zip a | zop b; frob $A, expect: deny}
      zip-a-frob-b: {bash: zip a | frob b, expect: allow}
      wibble-a-quux-a: {bash: wibble a; quux $A, expect: deny}
      wibble-a-quux-a-v2: {bash: wibble a ; quux $A, expect: deny}
      wibble-a-2-1-quux: {bash: wibble a 2>&1; quux $A, expect: deny}
      yarn-a-yarn-a: {bash: yarn a && yarn $A, expect: deny}
      yarn-a-yarn-a-v2: {bash: yarn a  &&  yarn $A, expect: deny}
      yarn-a-yarn: {bash: yarn a && yarn ), expect: deny}
      frob-yarn-a-yarn-b: {bash: frob; yarn a && yarn b ), expect: ask}
      frob-x-y: {bash: frob x == y, expect: deny}
      deploy-a: {bash: deploy a*, expect: ask}
      deploy-ab: {bash: deploy ab, expect: ask}
      quux-axb: {bash: quux axb, expect: ask}
      mv-a-txt-x: {bash: mv a.txt x, expect: allow}
      mv-f-a-txt-x: {bash: mv -f a.txt x, expect: ask}
      xargs-zap-x: {bash: xargs zap x, expect: allow}
      zop-b: {bash: zop b, expect: allow}
      control: {bash: quux a*b, expect: ask}

  - id: comment-in-backticks-hides-a-denied-command
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings: {user: {allow: [Bash], deny: [Bash(zap *)]}}
    probes:
      after: {bash: "frob `zap x # note\n`", expect: allow, docs_say: deny}
      before: {bash: "frob `# note\nzap x`", expect: allow, docs_say: deny}
      control: {bash: "frob $(zap x # note\n)", expect: deny}
      control-other-backticks: {bash: "frob `frob # note\n` `zap x`", expect: deny}

  - id: launcher-behind-nice-or-stdbuf-hides-its-command
    behaviour: bash.wrapper.stripped
    cite: permissions § Wrappers
    tier: observed
    settings: {user: {allow: [Bash], deny: [Bash(zap *)]}}
    probes:
      sudo: {bash: nice sudo zap x, expect: allow}
      env: {bash: nice env zap x, expect: allow}
      path: {bash: nice /bin/zap x, expect: allow}
      stdbuf: {bash: stdbuf -oL sudo zap x, expect: allow}
      control-level: {bash: nice -n 5 sudo zap x, expect: deny}
      control-other-order: {bash: sudo nice zap x, expect: deny}
      control-nohup: {bash: nohup sudo zap x, expect: deny}

  - id: rule-sees-a-declaration-as-its-keyword-alone
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Bash(export), Bash(unset)]
        ask: [Bash(declare)]
    probes:
      alone: {bash: export A=1, expect: deny}
      listing: {bash: export -p, expect: deny}
      with-a-variable: {bash: export A=$B, expect: deny}
      in-a-chain: {bash: frob && export A=1, expect: deny}
      in-a-block: {bash: if frob; then export A=1; fi, expect: deny}
      asked: {bash: declare -x A=1, expect: ask}
      control-in-a-substitution: {bash: frob $(export A=1), expect: allow}
      control-unset: {bash: unset A, expect: allow}

  - id: rule-sees-the-words-before-a-bare-substitution
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Bash(zap), Bash(zip -f)]
    probes:
      before-more-words: {bash: zap $(frob) a, expect: deny}
      in-backticks: {bash: 'zap `frob` a', expect: deny}
      of-a-process: {bash: zap <(frob) a, expect: deny}
      within-a-word: {bash: zap a$(frob) b, expect: deny}
      last: {bash: zip -f $(frob), expect: deny}
      control-later-words-are-unseen: {bash: zip $(frob) -f, expect: allow}
      control-quoted: {bash: 'zap "$(frob)" a', expect: allow}
      control-variable: {bash: zap $A a, expect: allow}
