# Commands that an allow rule with a wildcard does or does not reach.
version: 1
cases:
  - id: wrappers-and-environ-under-a-starred-allow
    behaviour: bash.exec.no-prefix-allow
    cite: permissions § Exec wrappers and find actions
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: &tree [a.txt, README.md, .env, src/app.ts, src/lib/util.ts, docs/guide.md, build/out.js,
      secrets/key.pem, '{outside}/data.txt', '{home}/notes.txt']
    probes:
      frob-proc-1-environ: {bash: frob /proc/1/environ, expect: ask}
      frob-environ: {bash: frob environ, expect: allow}
      frob-proc-self-environ: {bash: frob < /proc/self/environ, expect: ask}
      frob-proc-environ: {bash: frob /proc/ environ, expect: allow}
      command-noglob-frob-x: {bash: command noglob frob x, expect: ask}
      time-a-1-frob-x: {bash: time A=1 frob x, expect: ask}
      frob-time-time-x: {bash: frob time time x, expect: allow}
      nice-frob-x: {bash: nice frob x, expect: allow}
      watch-x: {bash: './watch x', expect: ask}
      watch: {bash: watch, expect: allow}
      watch-x-v2: {bash: watch x, expect: ask}
      timeout: {bash: timeout, expect: allow}
      timeout-frob-5-frob: {bash: timeout --frob 5 frob, expect: ask}
      env-frob-x: {bash: env --frob x, expect: ask}
      stdbuf-frob-x: {bash: stdbuf --frob x, expect: ask}
      stdbuf-x: {bash: stdbuf x, expect: allow}
      local: {bash: local, expect: allow}
      control: {bash: env, expect: allow}

  - id: programs-whose-arguments-are-code
    behaviour: bash.exec.find-actions
    cite: permissions § Exec wrappers and find actions
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      find-name-delete: {bash: find . -name -delete, expect: allow}
      find-delete: {bash: find -delete, expect: ask}
      find-name-x-delete: {bash: find . -name x -delete, expect: ask}
      find-name-ts: {bash: find . -name *.ts, expect: ask}
      find-name-x: {bash: find . -name x, expect: allow}
      awk-print: {bash: "awk '{print}'", expect: allow}
      awk-x-a: {bash: awk x a*, expect: ask}
      awk-begin-system-1: {bash: "awk 'BEGIN{system(1)}'", expect: ask}
      awk-f-x: {bash: 'awk -F , x', expect: allow}
      awk-f-a-txt: {bash: awk -f a.txt, expect: ask}
      awk-ab-pwd: {bash: 'awk "ab$PWD"', expect: ask}
      jq-f-a-txt: {bash: jq -f a.txt, expect: ask}
      jq-include-x: {bash: 'jq ''include "x"''', expect: ask}
      jq-env: {bash: jq env, expect: allow}
      xargs-find: {bash: xargs find, expect: ask}
      xargs-jq: {bash: xargs jq, expect: ask}
      xargs-n1-wibble: {bash: xargs -n1 wibble, expect: allow}
      control: {bash: jq ., expect: allow}

  - id: tests-that-could-evaluate-an-operand
    behaviour: bash.exec.no-prefix-allow
    cite: permissions § Exec wrappers and find actions
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      test-1-eq-2: {bash: test 1 -eq 2, expect: allow}
      test-a-eq-2: {bash: test a -eq 2, expect: ask}
      test-1-eq-b: {bash: test 1 -eq b, expect: ask}
      test-a-b: {bash: test a = b, expect: ask}
      test-v-a-1: {bash: "test -v 'a[1]'", expect: ask}
      test-v-ab-pwd: {bash: 'test -v "ab$PWD"', expect: ask}
      test-n-a-1: {bash: "test -n 'a[1]'", expect: allow}
      line-1-eq-2: {bash: '[ 1 -eq 2 ]', expect: allow}
      a-eq-2: {bash: '[ a -eq 2 ]', expect: ask}
      f-a-txt: {bash: '[ -f a.txt ]', expect: allow}
      a-b: {bash: '[[ a == b ]]', expect: allow}
      a-b-v2: {bash: '[[ a =~ b ]]', expect: allow}
      a-b-v3: {bash: '[[ a == $b ]]', expect: ask}
      a-b-v4: {bash: '[[ a =~ $b ]]', expect: ask}
      a-eq-1: {bash: '[[ a -eq 1 ]]', expect: ask}
      n-a-n-b: {bash: '[[ -n a && -n b ]]', expect: allow}
      f-txt: {bash: '[ -f *.txt ]', expect: ask}
      f-a: {bash: '[[ ! -f a ]]', expect: allow}
      n-1-3: {bash: '[[ -n {1..3} ]]', expect: ask}
      n-a-b: {bash: "[ -n \"a\n#b\" ]", expect: ask}
      n-a: {bash: '[[ ( -n a ) ]]', expect: allow}
      control: {bash: test -v a, expect: allow}

  - id: builtins-that-name-variables
    behaviour: bash.readonly.special-vars
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      read-a: {bash: read a, expect: allow}
      read-a-1: {bash: "read 'a[1]'", expect: ask}
      read-ab-pwd: {bash: 'read "ab$PWD"', expect: ask}
      unset-a: {bash: unset a, expect: allow}
      unset-path: {bash: unset PATH, expect: ask}
      unset-a-v2: {bash: 'unset "a"', expect: ask}
      unset-a-1: {bash: "unset 'a[1]'", expect: ask}
      unset-v-a: {bash: unset -v a, expect: allow}
      unset-a-1-v2: {bash: unset a=1, expect: ask}
      export-a-1: {bash: export A=1, expect: allow}
      export-a-b-c: {bash: 'export A="b c"', expect: allow}
      export-a-x-1: {bash: "export A='x[1]'", expect: allow}
      export-p: {bash: export -p, expect: allow}
      export-a-b: {bash: export a-b, expect: ask}
      export-n-a: {bash: export -n A, expect: allow}
      export-a-1-n: {bash: export A=1 -n, expect: ask}
      export-a: {bash: export A, expect: allow}
      export-a-1-b-2: {bash: export A=1 B=2, expect: allow}
      declare-a-1: {bash: declare a=1, expect: allow}
      declare-a-a: {bash: declare -a a, expect: ask}
      declare-r-a-1: {bash: declare -r a=1, expect: allow}
      declare-a-b: {bash: declare a-b, expect: ask}
      declare-i-a-1: {bash: declare -i a=1, expect: ask}
      readonly-a-1: {bash: readonly A=1, expect: allow}
      getopts-ab-x: {bash: getopts ab x, expect: allow}
      export-a-1-out-txt: {bash: export A=1 > out.txt, expect: ask}
      export-a-v2: {bash: export A=*, expect: allow}
      control: {bash: read PATH, expect: ask}

  - id: builtins-with-options-that-run-code
    behaviour: bash.exec.no-prefix-allow
    cite: permissions § Exec wrappers and find actions
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      printf-v-a-x: {bash: printf -v a x, expect: allow}
      printf-v-path-x: {bash: printf -v PATH x, expect: ask}
      printf-v-a-path: {bash: printf -v a PATH, expect: allow}
      printf-v-a-1-x: {bash: "printf -v 'a[1]' x", expect: ask}
      printf-v-a-x-1: {bash: "printf -v a 'x[1]'", expect: allow}
      printf-x-path: {bash: printf x PATH, expect: allow}
      printf-x-ab-pwd: {bash: 'printf x "ab$PWD"', expect: ask}
      printf-x: {bash: printf -x, expect: allow}
      set-e: {bash: set -e, expect: allow}
      set-o-pipefail: {bash: set -o pipefail, expect: allow}
      set-a: {bash: set -a, expect: ask}
      set-a-v2: {bash: set -- a, expect: allow}
      set-a-a: {bash: set -a -- a, expect: ask}
      set-e-a-b: {bash: set -e -- a -- b, expect: allow}
      set-a-v3: {bash: 'set -- a --', expect: allow}
      jobs-x-frob: {bash: jobs -x frob, expect: ask}
      jobs-l: {bash: jobs -l, expect: allow}
      compgen-c-x: {bash: compgen -C x, expect: ask}
      compgen-f-x: {bash: compgen -F x, expect: ask}
      compgen-w-x: {bash: compgen -W x, expect: ask}
      compgen-c: {bash: compgen -c, expect: allow}
      fc-l: {bash: fc -l, expect: allow}
      control: {bash: fc -s, expect: ask}

  - id: git-after-a-move-or-a-planted-repository
    behaviour: bash.readonly.cd-git
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      mkdir-hooks-git-status: {bash: mkdir hooks && git status, expect: ask}
      mkdir-x-git-status: {bash: mkdir x && git status, expect: allow}
      rm-head-git-status: {bash: rm HEAD && git status, expect: allow}
      frob-head-git-status: {bash: frob > HEAD && git status, expect: ask}
      cd-src-xargs-git-status: {bash: cd src && xargs git status, expect: ask}
      cd-src-xargs-n1-git: {bash: cd src && xargs -n1 git status, expect: ask}
      cd-src-xargs-frob: {bash: cd src && xargs frob, expect: allow}
      cd-src-frob-git: {bash: cd src && frob git, expect: allow}
      cd-src-nice-git-status: {bash: cd src && nice git status, expect: ask}
      git-status-head: {bash: git status < HEAD, expect: allow}
      mkdir-hooks-frob: {bash: mkdir hooks && frob, expect: allow}
      pushd-src-git-status: {bash: pushd src && git status, expect: ask}
      nice-cd-src-git-status: {bash: nice cd src && git status, expect: ask}
      cd-git-status: {bash: cd . && git status, expect: allow}
      cd-git-status-v2: {bash: cd - && git status, expect: ask}
      cd-src-git-status: {bash: cd src/.. && git status, expect: ask}
      control: {bash: cd ./src && frob, expect: allow}

  - id: words-that-a-starred-allow-can-read
    behaviour: bash.readonly.unparsed
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      frob-a-b: {bash: 'frob a\ b', expect: ask}
      frob-a-b-v2: {bash: 'frob {a,"b"}', expect: ask}
      frob-a: {bash: 'frob {"a"}', expect: ask}
      frob-a-v2: {bash: "frob {'a'}", expect: ask}
      frob-a-v3: {bash: 'frob "{" "a"', expect: allow}
      frob-a-v4: {bash: "frob '{' 'a'", expect: allow}
      frob-a-b-v3: {bash: 'frob {a} "b"', expect: allow}
      frob-a-b-v4: {bash: 'frob "{a,b}"', expect: allow}
      frob-a-b-v5: {bash: 'frob {a,b}', expect: ask}
      frob-1-3: {bash: 'frob {1..3}', expect: ask}
      frob-x: {bash: frob =x, expect: ask}
      frob: {bash: 'frob =', expect: ask}
      frob-a-b-v6: {bash: frob a == b, expect: allow}
      frob-wibble: {bash: frob == && wibble, expect: ask}
      frob-wibble-v2: {bash: frob =~ && wibble, expect: ask}
      frob-1-2: {bash: frob $((1+2)), expect: allow}
      frob-a-2: {bash: frob $((a+2)), expect: ask}
      frob-1-2-v2: {bash: frob -$((1+2)), expect: ask}
      frob-x-pwd: {bash: 'frob "-x$PWD"', expect: ask}
      frob-ab-pwd: {bash: 'frob "ab$PWD"', expect: allow}
      frob-a-pwd: {bash: 'frob "a$PWD"', expect: ask}
      frob-pwd: {bash: 'frob "$PWD"', expect: ask}
      frob-pwd-v2: {bash: frob $PWD, expect: ask}
      frob-home: {bash: frob $HOME, expect: allow}
      frob-home-v2: {bash: 'frob "$HOME"', expect: allow}
      frob-a-v5: {bash: frob $A, expect: ask}
      frob-ab-a: {bash: 'frob "ab$A"', expect: ask}
      frob-ab-pwd-v2: {bash: 'frob "ab $PWD"', expect: allow}
      frob-pwd-v3: {bash: 'frob " $PWD"', expect: ask}
      frob-ab-pwd-1: {bash: 'frob "ab$PWD[1]"', expect: ask}
      frob-ab-pwd-h: {bash: 'frob "ab$PWD:h"', expect: ask}
      frob-ab-frob-1: {bash: 'frob "ab$(frob)[1]"', expect: allow}
      frob-ab-frob: {bash: 'frob "ab$(frob)"', expect: allow}
      frob-a-frob: {bash: 'frob "a$(frob)"', expect: ask}
      frob-ab-wibble: {bash: 'frob "ab$(wibble)"', expect: ask}
      frob-ab-frob-frob: {bash: 'frob "ab$(frob | frob)"', expect: ask}
      frob-ab-frob-frob-v2: {bash: 'frob "ab$(frob; frob)"', expect: ask}
      frob-ab-frob-frob-v3: {bash: 'frob "ab$(frob && frob)"', expect: allow}
      frob-ab-frob-v2: {bash: 'frob "ab$( (frob))"', expect: ask}
      frob-ab-1-2: {bash: 'frob "ab$((1+2))"', expect: allow}
      frob-pwd-ab: {bash: 'frob "${PWD}ab"', expect: ask}
      frob-pwd-ab-v2: {bash: 'frob "$PWD"ab', expect: ask}
      frob-a-pwd-pwd: {bash: 'frob "a$PWD$PWD"', expect: ask}
      frob-a-pwd-b: {bash: 'frob "a${PWD}b"', expect: ask}
      frob-a-pwd-v2: {bash: 'frob "a$PWD/"', expect: allow}
      frob-ab-frob-out-txt: {bash: 'frob "ab$(frob > out.txt)"', expect: ask}
      frob-a-b-v7: {bash: "frob 'a\n#b'", expect: ask}
      frob-a-b-v8: {bash: "frob \"a\n #b\"", expect: ask}
      frob-a-b-v9: {bash: "frob 'a\nb'", expect: allow}
      frob-a-b-v10: {bash: "frob <<< 'a\n#b'", expect: ask}
      frob-a-v6: {bash: frob <<< a, expect: allow}
      frob-a-v7: {bash: frob <<< $A, expect: ask}
      a-a-b-frob-x: {bash: "A='a\n#b'; frob x", expect: allow}
      control: {bash: 'frob {a}', expect: allow}

  - id: redirects-that-a-starred-allow-can-read
    behaviour: bash.redirect.fileless
    cite: permissions § Redirections
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      frob-m-cat-e-text: {bash: "frob -m \"$(cat <<'E'\ntext\nE\n)\"", expect: allow}
      frob-m-cat-e-text-v2: {bash: "frob m \"$(cat <<'E'\ntext\nE\n)\"", expect: ask}
      frob-m-cat-e-x: {bash: "frob -m \"$(cat <<'E'\n-x\nE\n)\"", expect: ask}
      frob-m-cat-e-a: {bash: "frob m \"$(cat <<'E'\na\nb\nE\n)\"", expect: allow}
      frob-m-cat-e-x-v2: {bash: "frob -m \"$(cat <<'E'\n-x\nb\nE\n)\"", expect: ask}
      frob-m-cat-e-a-v2: {bash: "frob m \"$(cat <<'E'\na \nE\n)\"", expect: ask}
      frob-e-a-e: {bash: "frob <<'E'\na\nE", expect: allow}
      frob-e-a-e-v2: {bash: "frob <<E\na\nE", expect: ask}
      frob-e-a-e-v3: {bash: "frob <<\"E\"\na\nE", expect: allow}
      frob-e-frob-a-e: {bash: "frob <<'E' | frob\na\nE", expect: ask}
      frob-e-out-txt-a: {bash: "frob <<'E' > out.txt\na\nE", expect: ask}
      frob-e-e: {bash: "frob <<'E'\nE", expect: allow}
      frob-2-1: {bash: frob 2>&1, expect: allow}
      frob-12-1: {bash: frob 12>&1, expect: ask}
      frob-2: {bash: frob >&2, expect: allow}
      frob-out-txt: {bash: frob >& out.txt, expect: ask}
      frob-2-v2: {bash: frob > 2, expect: ask}
      frob-2-dev-null: {bash: frob 2> /dev/null, expect: allow}
      frob-dev-null-x: {bash: frob > /dev/null x, expect: ask}
      frob-a-txt: {bash: frob < a.txt, expect: allow}
      frob-home: {bash: frob < $HOME, expect: ask}
      frob-a-b: {bash: "frob < \"a\nb\"", expect: ask}
      frob-a: {bash: "frob < '!a'", expect: ask}
      frob-a-txt-v2: {bash: 'frob < "a.txt"', expect: allow}
      frob-0: {bash: frob <&0, expect: allow}
      frob: {bash: 'frob <&-', expect: ask}
      a-txt-frob: {bash: '< a.txt frob', expect: ask}
      out-txt-frob: {bash: '> out.txt frob', expect: ask}
      a-txt: {bash: '< a.txt', expect: ask}
      a-txt-a-txt: {bash: '< a.txt < a.txt', expect: ask}
      outside-data-txt: {bash: '< {outside}/data.txt', expect: ask}
      out-txt: {bash: '> out.txt', expect: ask}
      frob-a-txt-x: {bash: frob < a.txt <<< x, expect: ask}
      out-txt-a-txt-frob: {bash: '> out.txt < a.txt frob', expect: ask}
      a-frob: {bash: '<<< a frob', expect: ask}
      if-frob-then-frob-fi: {bash: if frob; then frob; fi < a.txt, expect: ask}
      frob-frob-out-txt: {bash: frob | frob > out.txt, expect: ask}
      a-1-out-txt: {bash: A=1 > out.txt, expect: ask}
      a-1-a-txt: {bash: A=1 < a.txt, expect: ask}
      frob-a-1-outside-data: {bash: 'frob; A=1 < {outside}/data.txt', expect: ask}
      frob-a-v2: {bash: 'frob "a', expect: ask}
      frob-v2: {bash: 'frob |&', expect: allow}
      frob-x: {bash: 'frob x |', expect: allow}
      control: {bash: "frob 'a", expect: allow}

  - id: statements-that-a-starred-allow-can-read
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      a-1-frob-x: {bash: A=1; frob x, expect: allow}
      path-1-frob-x: {bash: PATH=1; frob x, expect: ask}
      ifs-x-frob-x: {bash: IFS=x frob x, expect: ask}
      a-1-b-2-frob: {bash: A=1 B=2; frob x, expect: ask}
      a-frob-x: {bash: A=~; frob x, expect: ask}
      a-1-2-frob-x: {bash: 'A[1]=2; frob x', expect: ask}
      a-1-frob-a: {bash: A=1; frob $A, expect: ask}
      a-abc-frob-x-a: {bash: 'A=abc; frob "x$A"', expect: ask}
      a-frob-frob-ab-a: {bash: 'A=$(frob); frob "ab$A"', expect: allow}
      a-frob-frob-a: {bash: A=$(frob); frob $A, expect: ask}
      a-wibble-frob-x: {bash: A=$(wibble); frob x, expect: ask}
      frob-a-frob-frob-ab: {bash: 'frob; A=$(frob); frob "ab$A"', expect: allow}
      a-frob-frob-frob-x: {bash: A=$(frob | frob); frob x, expect: ask}
      a-pwd-frob-ab-a: {bash: 'A=$PWD; frob "ab$A"', expect: allow}
      a-b-frob-x: {bash: A=$B; frob x, expect: ask}
      export-a-1-export-b: {bash: 'export A=1; export B=2; frob "$B"', expect: ask}
      a-a-b-frob-x: {bash: A=(a b); frob x, expect: ask}
      a-frob-x-v2: {bash: A=; frob x, expect: allow}
      for-a-in-1-2: {bash: for a in 1 2; do frob x; done, expect: allow}
      for-a-in-1-2-v2: {bash: 'for a in 1 2; do frob "$a"; done', expect: ask}
      for-path-in-1-do: {bash: for PATH in 1; do frob x; done, expect: ask}
      select-a-in-1-do: {bash: select a in 1; do frob x; done, expect: ask}
      for-a-in-wibble-do: {bash: for a in $(wibble); do frob x; done, expect: ask}
      for-a-in-frob-do: {bash: for a in $(frob); do frob x; done, expect: allow}
      for-a-in-1-do: {bash: for a in 1; do wibble; done, expect: ask}
      for-a-in-1-do-v2: {bash: for a in 1; do frob | frob; done, expect: ask}
      for-pwd-in-1-do: {bash: 'for PWD in 1; do frob "ab$PWD"; done', expect: ask}
      if-frob-frob-then-frob: {bash: if frob | frob; then frob; fi, expect: ask}
      if-frob-then-frob-frob: {bash: if frob; then frob | frob; fi, expect: ask}
      frob-frob-frob: {bash: frob && frob | frob, expect: allow}
      if-frob-then-frob-frob-v2: {bash: if frob; then frob | frob > /dev/null; fi, expect: ask}
      frob-x-note: {bash: 'frob x # note', expect: allow}
      frob-x: {bash: '! frob x', expect: allow}
      frob-x-v2: {bash: '! ! frob x', expect: allow}
      frob-x-v3: {bash: '! ! frob "x"', expect: allow}
      frob-x-v4: {bash: '! { frob x; }', expect: ask}
      frob-x-v5: {bash: 'frob ! x', expect: allow}
      frob-a-frob-b-frob: {bash: "frob a | frob b | frob c\nfrob d", expect: allow}
      frob-a-frob-b-frob-v2: {bash: "frob a | frob b | frob c\nwibble && frob d", expect: ask}
      frob-a-b: {bash: "frob a \\\n b", expect: allow}
      frob-frob-frob-x-c: {bash: "frob | frob | frob x # c\nwibble && frob", expect: ask}
      frob-x-v6: {bash: '"frob" x', expect: allow}
      control: {bash: frob é, expect: allow}

  - id: doubts-that-a-later-part-does-not-dispel
    behaviour: bash.readonly.unparsed
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(awk *), Bash(jq *), Bash(xargs *), Bash(test *), 'Bash([ *)',
          'Bash([[ *)', Bash(read *), Bash(unset *), Bash(declare *), Bash(export *), Bash(printf *),
          Bash(set *), Bash(env *), Bash(stdbuf *), Bash(timeout *), Bash(local *), Bash(find *),
          Bash(jobs *), Bash(compgen *), Bash(fc *), Bash(watch *), Bash(cat *), Bash(git *), Bash(mkdir *),
          Bash(rm *), Bash(rmdir *), Bash(sed *), Bash(cp *), Bash(echo *), Bash(cd *), Bash(time *),
          Bash(command *), Bash(nice *), Bash(tee *), Bash(touch *), Bash(pushd *), Bash(./watch *),
          Bash(getopts *), Bash(readonly *)]
    files: *tree
    probes:
      ifs-x-a-1-frob: {bash: IFS=x A=1 frob x, expect: ask}
      ifs-x-a-1-frob-v2: {bash: IFS=x; A=1; frob x, expect: ask}
      a-1-b-2-frob: {bash: A=1 B=2; frob | frob, expect: ask}
      frob-a-b-frob-frob: {bash: "frob 'a\n#b'; frob | frob", expect: ask}
      frob-a-b-export-a: {bash: "frob 'a\n#b'; export A", expect: ask}
      frob-a-b-frob-m: {bash: "frob 'a\n#b'; frob -m \"$(cat <<'E'\na\nE\n)\"", expect: ask}
      frob-a-b-a-txt: {bash: "frob 'a\n#b'; < a.txt", expect: ask}
      frob-a-b-a-frob: {bash: "frob 'a\n#b'; A=$(frob); frob \"ab$A\"", expect: ask}
      a-1-lang-c-frob: {bash: A=1 LANG=C frob x, expect: ask}
      lang-c-frob-a-b: {bash: "LANG=C frob 'a\nb'", expect: allow}
      a-1-frob-a-b: {bash: "A=1 frob 'a\nb'", expect: ask}
      lang-c-frob-ab-pwd: {bash: 'LANG=C frob "ab$PWD"', expect: allow}
      awk-a-x: {bash: awk a* x, expect: ask}
      frob-ab-pwd-frob: {bash: 'frob "ab$PWD$(frob)"', expect: allow}
      frob-ab-frob-frob-c: {bash: 'frob "ab$(frob | frob)c"', expect: ask}
      frob-a-frob: {bash: 'frob "a $(frob)"', expect: allow}
      frob-a-b-pwd: {bash: 'frob "a b $PWD"', expect: allow}
      frob-frob-pwd: {bash: 'frob "$(frob) $PWD"', expect: ask}
      frob-home-x: {bash: 'frob < "$HOME/x"', expect: ask}
      frob-home-project-x: {bash: 'frob > "$HOME/../project/x"', expect: ask}
      frob-dev-null-a: {bash: frob > /dev/null <<< a, expect: ask}
      a-b-o-c: {bash: '[ a = b -o c ]', expect: ask}
      n-a-a-eq-1: {bash: '[[ -n a && a -eq 1 ]]', expect: ask}
      a-eq-1-n-a: {bash: '[[ a -eq 1 && -n a ]]', expect: ask}
      line-1-eq-1: {bash: '[[ 1 -eq 1 ]]', expect: allow}
      a-b: {bash: '[[ a == *$B ]]', expect: ask}
      x: {bash: '-x', expect: ask}
      frob-x-a-1-2: {bash: frob x; A=1 2> /dev/null, expect: ask}
      for-a-in-1-do: {bash: for a in 1; do frob $a; done, expect: ask}
      frob-x: {bash: '! ! frob ! x', expect: allow}
      cd-a-src-cat-app: {bash: cd ./a/../src && cat < app.ts, expect: ask}
      cd-src-frob-a-txt: {bash: cd ./src/.. && frob < a.txt, expect: ask}
      cd-src-git-log: {bash: cd src/.. && git log, expect: ask}
      nice-cd-src-cd-docs: {bash: nice cd src && cd docs, expect: ask}
      cd-src-x-git-status: {bash: cd src x && git status, expect: ask}
      control: {bash: frob y, expect: allow}

  - id: allow-does-not-cover-a-doubtful-operand
    behaviour: bash.exec.find-actions
    cite: permissions § Wrappers
    tier: observed
    settings:
      user:
        allow: [Bash(find *), Bash(find /tmp -delete), Bash(git *), Bash(ln -s *), Bash(hash *)]
    probes:
      quoted-pattern: {bash: "find . 'a[b]'", expect: ask}
      exact-rule-outside: {bash: find /tmp -delete, expect: ask}
      diff-after-an-option: {bash: 'git --no-pager diff {outside}/a', expect: ask}
      xargs-before-a-link: {bash: xargs ln -s a b, expect: ask}
      xargs-before-a-builtin: {bash: xargs hash x, expect: ask}
      lone-dash: {bash: which a -, expect: ask}
      control: {bash: "find . -user 'a*'", expect: allow}

  - id: joined-line-beside-a-pipe-prompts
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(wibble *)]
    probes:
      before: {bash: "frob \\\n  | wibble", expect: ask}
      after: {bash: "frob | \\\n  wibble", expect: ask}
      control: {bash: "frob \\\n  x | wibble", expect: allow}
      control-and: {bash: "frob \\\n  && wibble", expect: allow}

  - id: settings-of-the-shell-beside-an-allowed-command
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(set *), Bash(unset *)]
    probes:
      catalogue: {bash: 'TEXTDOMAINDIR=a; frob', expect: ask}
      text-for-a-number: {bash: 'OPTIND=a; frob', expect: ask}
      job-number: {bash: 'A=$!; frob', expect: ask}
      history: {bash: 'set -o history; frob', expect: ask}
      unset-path: {bash: 'unset PATH; frob', expect: ask}
      comment-after-unset: {bash: 'unset A # b', expect: ask}
      control-number: {bash: 'OPTIND=1; frob', expect: allow}
      control-noclobber: {bash: 'set -o noclobber; frob', expect: allow}
      control-unset: {bash: 'unset TMPDIR; frob', expect: allow}
      control-only-assignments: {bash: "A=1\nB=2", expect: allow}

  - id: sandbox-beside-variables
    behaviour: sandbox.auto-allow
    cite: https://github.com/anthropics/claude-code/issues/43713
    tier: observed
    settings:
      project:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
    probes:
      test: {bash: 'test -n "$A"', expect: allow}
      comparison-of-text: {bash: 'test "$A" = b', expect: allow}
      known-value: {bash: 'A="b"; rm "$A"', expect: allow}
      temporary-folder: {bash: 'TMPDIR=a frob $B', expect: allow}
      arguments: {bash: 'set -- $A', expect: allow}
      control-numbers: {bash: 'test "$A" -eq 1', expect: ask}
      control-substitution: {bash: 'exit $(frob)', expect: ask}
      control-default: {bash: 'printf %s "${A:-b}"', expect: ask}
      control-special-name: {bash: 'frob PATH=a $B', expect: ask}
      control-declaration: {bash: 'declare -i A', expect: ask}
      control-a-home: {bash: 'frob ~a', expect: ask}
      control-equals-first: {bash: 'frob a = $B', expect: ask}

  - id: comment-within-a-chain-prompts
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(wibble *)]
    probes:
      after-and: {bash: "frob && # a\nwibble", expect: ask}
      on-its-own-line: {bash: "frob ||\n# a\nwibble", expect: ask}
      control: {bash: "frob # a\nwibble", expect: allow}
      control-pipe: {bash: "frob | # a\nwibble", expect: allow}

  - id: only-names-and-numbers-of-a-builtin-can-be-code
    behaviour: bash.readonly.special-vars
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        allow: [Bash(printf *), Bash(read *)]
    probes:
      glob-for-a-number: {bash: 'printf %d a*', expect: ask}
      subscript: {bash: 'read "a[1]"', expect: ask}
      joined-line-in-quotes: {bash: "echo \"a \\\nb\"", expect: ask}
      control-glob-for-text: {bash: 'printf %s a*', expect: allow}
      control-prompt: {bash: 'read -p "Go on [y/N]? " a', expect: allow}

  - id: glob-for-a-builtins-number-prompts
    behaviour: bash.exec.no-prefix-allow
    cite: permissions § Exec wrappers and find actions
    tier: observed
    settings:
      project:
        allow: [Bash(exit *), Bash(wait *)]
    probes:
      exit: {bash: exit *, expect: ask}
      wait: {bash: 'wait a[1]', expect: ask}
      control: {bash: exit 1, expect: allow}
      control-quoted: {bash: 'exit "*"', expect: allow}
