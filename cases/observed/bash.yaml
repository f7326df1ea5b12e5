# Shell forms on which the documentation is silent, found with `permspec diff`.
version: 1
cases:
  - id: deny-finds-what-a-shell-grammar-can-lose
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *)]
    probes:
      twice-negated: {bash: '! ! zap x', expect: deny}
      negated-group: {bash: '! { zap x; }', expect: deny}
      negated-after-an-assignment: {bash: FOO=1 ! zap x, expect: deny}
      line-after-a-long-pipe: {bash: "a | b | c\nzap d&&x", expect: deny}
      escaped-name-on-a-new-line: {bash: "frob x\n\\zap y", expect: deny}
      after-a-double-equals: {bash: 'frob == x; zap "$X" ]', expect: deny}
      before-an-open-quote: {bash: ls; zap x "unc, expect: deny}
      escaped-quote-in-backticks: {bash: frob "`frob \\' && zap`", expect: deny}
      control: {bash: ls '; zap x, expect: allow}
      control-comment: {bash: 'ls # c && zap x', expect: allow}

  - id: deny-knows-a-variable-that-is-set-first
    behaviour: bash.limit.argument-shapes
    cite: permissions § What a Bash rule doesn't match
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap x), Bash(* y)]
    probes:
      plain: {bash: P=zap; $P x, expect: deny}
      in-a-pipe: {bash: P=zap; $P x | cat, expect: deny}
      after-or: {bash: P=zap; frob || $P x, expect: deny}
      in-a-branch: {bash: P=zap; if frob; then $P x; fi, expect: deny}
      exported: {bash: export P=zap; $P x, expect: deny}
      here-string-is-no-argument: {bash: zap x <<< a, expect: deny}
      escaped-text-may-be-nothing: {bash: zap x $'a\tb', expect: deny}
      test-without-its-bracket: {bash: '[ -f y ]', expect: deny}
      control: {bash: ls; P=zap; $P x, expect: allow}
      control-set-twice: {bash: P=frob; P=zap; $P x, expect: allow}
      control-braces: {bash: 'P=zap; ${P} x', expect: allow}

  - id: deny-sees-a-doubtful-line-as-a-whole
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(a * | b), Bash(c * && d*), Bash(for *), Bash(*foo*), Bash(sed 'a b' c)]
    probes:
      pipe: {bash: a x | b, expect: deny}
      pipe-without-blanks: {bash: a x|b, expect: deny}
      pipe-past-a-redirect: {bash: a x 2>&1 | b, expect: deny}
      chain-with-a-variable: {bash: c $X && d, expect: deny}
      statement-of-a-chain: {bash: z; for f in a; do z $f; done, expect: deny}
      redirect-in-a-subshell: {bash: (ls > foo), expect: deny}
      quoted-behind-a-launcher-in-a-pipe: {bash: sudo sed 'a b' c | x, expect: deny}
      quoted-behind-a-launcher-with-a-redirect: {bash: sudo sed 'a b' c > out.txt, expect: deny}
      quoted-behind-an-assignment: {bash: FOO="a b" sed 'a b' c, expect: deny}
      control: {bash: c x && d, expect: allow}
      control-launcher-alone: {bash: sudo sed 'a b' c, expect: allow}
      control-outer-redirect: {bash: ls $X < foo, expect: allow}
      control-comment: {bash: 'ls $X # foo', expect: allow}
      control-here-document: {bash: "cat <<E\nfoo\nE", expect: allow}

  - id: literal-ask-beats-a-deny-only-in-a-plain-line
    behaviour: bash.compound.restrict-any
    cite: permissions § Manage permissions
    tier: observed
    settings:
      project:
        deny: [Bash(zap *)]
        ask: [Bash(zap x), Bash(zap ~/*)]
    probes:
      subshell: {bash: (zap x), expect: deny}
      behind-watch: {bash: watch zap x, expect: deny}
      behind-xargs: {bash: xargs zap x, expect: deny}
      ask-with-a-star: {bash: zap ~/*, expect: deny}
      control: {bash: sudo zap x, expect: ask}
      control-pipe: {bash: zap x | frob, expect: ask}

  - id: prefix-rule-stops-at-odd-words
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash(export *), Bash(unset *), Bash(rm *), Bash(sed *)]
    probes:
      comment-after-a-redirect: {bash: 'frob 2>&1 # c', expect: ask}
      last-backslash: {bash: frob \, expect: ask}
      quoted-name-to-unset: {bash: unset "FOO", expect: ask}
      no-name-to-unset: {bash: unset a.b, expect: ask}
      no-name-to-export: {bash: export FOO=1 src/a.txt, expect: ask}
      read-only-part-after-export: {bash: export A=1 && ls, expect: ask}
      quote-after-a-brace-in-a-comment: {bash: 'frob # {"a"}', expect: ask}
      xargs-rm: {bash: xargs rm, expect: ask}
      xargs-sed: {bash: xargs sed, expect: ask}
      line-after-a-long-pipe: {bash: "frob | frob | frob\nzork && frob", expect: ask}
      control: {bash: 'frob # c', expect: allow}
      control-open-single-quote: {bash: frob 'a b, expect: allow}
      control-twice-negated: {bash: '! ! frob x', expect: allow}
      control-unset: {bash: unset FOO 2>/dev/null, expect: allow}
      control-xargs: {bash: xargs frob, expect: allow}

  - id: read-only-depends-on-spelling
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        deny: [Read(.env)]
    probes:
      quoted-jq: {bash: '"jq" . a.txt', expect: ask}
      jq-option-last: {bash: jq . a.txt -r, expect: ask}
      jq-file-named-env: {bash: jq . env.json, expect: ask}
      quoted-uniq-option: {bash: uniq -c '-d', expect: ask}
      brace-and-comma: {bash: 'grep "a, {" a.txt', expect: ask}
      xargs-reader-under-a-read-rule: {bash: xargs wc -l, expect: ask}
      quoted-assignment: {bash: A="a", expect: ask}
      two-assignments: {bash: FOO=1; BAR=2, expect: ask}
      control: {bash: jq -r . a.txt, expect: allow}
      control-glob-lifts-the-option-check: {bash: grep --foo *.txt, expect: allow}
      control-xargs-echo: {bash: xargs echo, expect: allow}
      control-comment: {bash: '# c', expect: allow}

  - id: file-deny-reaches-more-spellings
    behaviour: bash.redirect.tee
    cite: permissions § Redirections
    tier: observed
    settings:
      project:
        deny: [Edit(**), Read(.env)]
    probes:
      tee-in-capitals: {bash: TEE out.txt, expect: deny}
      tee-by-path: {bash: /usr/bin/tee out.txt, expect: deny}
      cp-by-path: {bash: /bin/cp a b, expect: deny}
      rm-by-path: {bash: /bin/rm a.txt, expect: deny}
      redirect-after-an-assignment: {bash: A=1 < .env, expect: deny}
      redirect-after-two: {bash: A=1 B=2 > o, expect: deny}
      beside-a-known-variable: {bash: cat .env "$PWD", expect: deny}
      control: {bash: /bin/cat .env, expect: ask}
      control-unknown-variable: {bash: cat .env $Y, expect: ask}

  - id: whole-tool-allow-leaves-some-prompts
    behaviour: bash.redirect.not-covered-by-command
    cite: permissions § Redirections
    tier: observed
    settings:
      project:
        allow: [Bash(frob *), Bash]
    files: ['{outside}/data.txt']
    links: {to-outside: '{outside}'}
    probes:
      allowed-command-in-the-background: {bash: frob &, expect: ask}
      read-only-command-in-the-background: {bash: ls &, expect: ask}
      write-through-a-link: {bash: frob > to-outside/x, expect: ask}
      control: {bash: zork &, expect: allow}
      control-read-through-a-link: {bash: cat to-outside/data.txt, expect: allow}

  - id: critical-removal-behind-launchers-and-moves
    behaviour: critical.variable
    cite: permission-modes § Other targets that count as critical paths
    tier: observed
    mode: bypassPermissions
    files: [src/lib/, build/]
    probes:
      doas: {bash: doas rm -rf $D/*, expect: ask}
      timed: {bash: time -p rm -rf $D/*, expect: ask}
      find: {bash: find . -exec rm -rf $D/* \;, expect: ask}
      eval: {bash: eval 'rm -rf $D/*', expect: ask}
      capitals: {bash: RM -rf $D/*, expect: ask}
      substitution-behind-watch: {bash: watch rm -rf "$(pwd)", expect: ask}
      name-in-a-variable: {bash: P=rm; $P -rf /, expect: ask}
      guarded-home: {bash: 'rm -rf "${HOME:?}"', expect: ask}
      value-set-in-an-unreadable-line: {bash: X=build; rm -rf $X/*; echo $Y, expect: ask}
      glob-past-a-parent: {bash: rm -rf src/../build/*, expect: ask}
      glob-after-an-unknown-move: {bash: cd ./src; rm -rf lib/*, expect: ask}
      new-working-directory: {bash: cd ./src && rm -rf ., expect: ask}
      contents-of-pwd: {bash: rm -f "$(pwd)"/*, expect: ask}
      control: {bash: X=build; rm -rf $X/*, expect: allow}
      control-known-move: {bash: cd ./src && rm -rf lib/*, expect: allow}
      control-literal-behind-a-launcher: {bash: doas rm -rf /, expect: allow}
      control-other-substitution: {bash: rm -f $(frob)/*, expect: allow}

  - id: misreadable-substitution-is-treated-as-critical
    behaviour: critical.not-ruled-out
    cite: permission-modes § Critical paths
    tier: observed
    mode: bypassPermissions
    probes:
      subshell-last: {bash: echo $(a; (zork)), expect: ask}
      stored: {bash: v=$( (zork)), expect: ask}
      array-last: {bash: frob $(v=(a b)), expect: ask}
      continuation-in-braces: {bash: "frob ${v:-$(zork \\\nx)}", expect: ask}
      control: {bash: echo $( (a) 2>&1), expect: allow}
      control-substitution-last: {bash: echo $(a $(b)), expect: allow}

  - id: inline-script-with-a-removal-is-held-to-deny-rules
    behaviour: critical.inline-shell
    cite: permission-modes § Removals inside nested commands and inline scripts
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Bash(zap *), Edit(a.txt)]
    probes:
      other-command-denied: {bash: bash -c 'zap x; rm a', expect: ask}
      target-denied: {bash: bash -c 'rm a.txt', expect: ask}
      in-a-function: {bash: 'f() { bash -c ''rm a''; }', expect: ask}
      in-a-broken-line: {bash: bash -c 'rm a' &&, expect: ask}
      control: {bash: bash -c 'zap x', expect: allow}
      control-nothing-denied: {bash: bash -c 'rm a', expect: allow}

  - id: well-known-variable-leaves-files-checked
    behaviour: file.bash-named-operands
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Read(*.pem)]
    files: [x.pem]
    probes:
      operand: {bash: cat x.pem $PWD, expect: deny}
      redirect: {bash: frob $PWD < x.pem, expect: deny}
      other-command: {bash: cat x.pem; frob $PWD, expect: deny}
      control: {bash: cat x.pem $FOO, expect: allow}

  - id: deny-spans-a-redirect-or-a-line-break
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        deny: [Bash(* make), Bash(jq * b), Bash(zap *)]
    probes:
      redirect: {bash: frob > f && make, expect: deny}
      line-break: {bash: "jq a\nsed b", expect: deny}
      launcher: {bash: "'sudo' jq a\nsed b", expect: deny}
      quoted-backslash: {bash: '"z\ap" x', expect: deny}
      control: {bash: frob && make, expect: ask}

  - id: doubtful-options-prompt-despite-an-allow
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: ['Bash(cd:*)', Bash(frob *), Bash(*-n*)]
    files: [a.txt, src/]
    probes:
      option-after-the-directory: {bash: cd src -P, expect: ask}
      mv-by-path: {bash: bin/mv -f -n a.txt b, expect: ask}
      here-document-for-an-assignment: {bash: "X=$(frob) <<'EOF'\na\nEOF", expect: ask}
      control: {bash: cd -P src, expect: allow}

  - id: quote-in-a-here-document-hides-no-later-command
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        ask: [Bash(zap *)]
    probes:
      after-a-case: {bash: "frob && case a in a) frob <<DOC\nit's text\nDOC\n;; esac|frob && zap", expect: ask}
      control: {bash: frob, expect: allow}

  - id: lone-dash-before-a-redirect-is-an-argument
    behaviour: bash.wildcard.exact
    cite: permissions § Wildcard patterns
    tier: observed
    settings:
      project:
        allow: [Bash(frob -), Bash(zork)]
        deny: [Bash(zap * -)]
    probes:
      here-document: {bash: "frob - <<'EOF'\na\nEOF", expect: allow}
      numbered-redirect: {bash: frob - 2>&1, expect: allow}
      denied: {bash: "zap x - <<'EOF'\na\nEOF", expect: deny}
      control: {bash: "zork - <<'EOF'\na\nEOF", expect: ask}
      control-numbered-redirect: {bash: zork - 2>/dev/null, expect: ask}

  - id: cd-out-of-the-working-directories-may-not-have-happened
    behaviour: bash.readonly.cd-inside
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        allow: ['Read(/{outside}/**)']
        deny: [Read(/src/**)]
    files: [src/app.ts, build/, '{outside}/data.txt']
    probes:
      denied-from-the-start: {bash: 'cd {outside} && cat src/app.ts', expect: deny}
      other-file: {bash: 'cd {outside} && cat data.txt', expect: ask}
      control: {bash: cd ./build && cat src/app.ts, expect: allow}
      control-absolute: {bash: 'cd {outside} && cat {outside}/data.txt', expect: allow}

  - id: input-redirect-on-cd-prompts
    behaviour: bash.readonly.cd-redirect
    cite: permissions § Read-only commands
    tier: observed
    files: [a.txt]
    probes:
      relative: {bash: cd . < a.txt, expect: ask}
      control: {bash: cd . && cat < a.txt, expect: allow}
      control-absolute: {bash: 'cd . < {project}/a.txt', expect: allow}

  - id: wrapper-can-cost-a-read-only-command-its-pass
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    files: [src/]
    probes:
      cd: {bash: timeout 30 cd src, expect: ask}
      type: {bash: timeout 3 type a, expect: ask}
      quoted-operand: {bash: timeout "30" git log, expect: ask}
      quoted-name: {bash: '"command" git log', expect: ask}
      control: {bash: timeout 30 git log, expect: allow}
      control-builtin: {bash: command cd src, expect: allow}
      control-no-options-to-check: {bash: timeout "30" ls, expect: allow}
      control-fixed-command: {bash: timeout "30" pwd, expect: allow}

  - id: sed-script-after-some-options-counts-as-a-file
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        deny: [Read(1p)]
    files: [a.txt]
    probes:
      long-option: {bash: sed --quiet 1p a.txt, expect: deny}
      suffix: {bash: sed -i.f 1p a.txt, expect: deny}
      control: {bash: sed -n 1p a.txt, expect: allow}
      control-option-last: {bash: sed 1p --in-place a.txt, expect: ask}

  - id: deny-sees-both-readings-of-a-cluster
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Bash(zap *)]
    probes:
      with-a-value: {bash: sudo -Eu root zap, expect: deny}
      without-a-value: {bash: sudo -Eu zap frob, expect: deny}
      control: {bash: sudo -u zap frob, expect: allow}

  - id: deny-ignores-empty-last-arguments
    behaviour: bash.wildcard.exact
    cite: permissions § Wildcard patterns
    tier: observed
    settings:
      project:
        deny: [Bash(zap x), Bash(zork a)]
    probes:
      empty: {bash: "zap x ''", expect: deny}
      behind-a-wrapper: {bash: "nice zap x ''", expect: deny}
      open-quote: {bash: "zap x '", expect: deny}
      open-quote-loses-its-last-character: {bash: "zork 'ab", expect: deny}
      control: {bash: "zap '' x", expect: ask}

  - id: continued-line-is-matched-with-the-fewest-quotes
    behaviour: bash.wildcard.exact
    cite: permissions § Wildcard patterns
    tier: observed
    settings:
      project:
        allow: ["Bash(frob '.a[]')", 'Bash(zork .a[])', "Bash(frob 'a b')", "Bash(frob 'a'\\''b')"]
    probes:
      needless-quotes: {bash: "frob \\\n '.a[]'", expect: ask}
      control: {bash: "zork \\\n '.a[]'", expect: allow}
      control-blank: {bash: "frob \\\n \"a b\"", expect: allow}
      control-quote: {bash: "frob \\\n \"a'b\"", expect: allow}

  - id: keyword-wrappers-prompt-only-where-the-shell-reads-them
    behaviour: bash.wrapper.stripped
    cite: permissions § Wrappers
    tier: observed
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      time-twice: {bash: time time frob x, expect: ask}
      noglob-after-builtin: {bash: builtin noglob frob x, expect: ask}
      noglob-after-command: {bash: time command -p noglob frob x, expect: ask}
      assignment-after-time: {bash: nice time LANG=C frob x, expect: ask}
      control: {bash: timeout 30 time time frob x, expect: allow}
      control-noglob: {bash: nice command noglob frob x, expect: allow}
      control-arguments: {bash: time frob time A=1, expect: allow}

  - id: doubled-backslash-in-backticks-escapes-what-follows
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *)]
        deny: [Bash(zap *)]
    probes:
      quoted: {bash: 'frob `frob \\" && frob ''a && zap x''`', expect: ask}
      separator: {bash: 'frob `frob a\\; zap x`', expect: ask}
      control: {bash: 'frob `frob \\" && zap x`', expect: deny}
      control-two-quotes: {bash: 'frob `(frob \\'') && (zap \\'')`', expect: deny}

  - id: any-separator-in-the-text-unsettles-a-cd
    behaviour: bash.readonly.cd-inside
    cite: permissions § Read-only commands
    tier: observed
    settings:
      project:
        deny: [Read(/src/**)]
    files: [src/app.ts, build/]
    probes:
      joined-streams: {bash: cd ./build && cat src/app.ts 2>&1, expect: deny}
      quoted-semicolon: {bash: "cd ./build && cat src/app.ts 'a;b'", expect: deny}
      control: {bash: cd ./build && cat src/app.ts 2>/dev/null && ls, expect: allow}
      control-quoted-pipe: {bash: "cd ./build && cat src/app.ts 'a|b'", expect: allow}

  - id: unended-here-document-runs-to-the-end
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *)]
        deny: [Bash(zap *)]
    probes:
      no-end: {bash: "frob <<'EOF'\nzap x", expect: allow}
      blank-after-the-end: {bash: "frob <<'EOF'\na\nEOF \nzap x", expect: allow}
      indented-end: {bash: "frob <<'EOF'\na\n\tEOF\nzap x", expect: allow}
      control: {bash: "frob <<-'EOF'\na\n\tEOF\nzap x", expect: deny}
      control-substitution: {bash: "frob <<EOF\n$(zap x)", expect: deny}

  - id: comment-after-a-redirect-is-searched-for-denied-commands
    behaviour: bash.compound.restrict-any
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *)]
        deny: [Bash(zap *)]
    probes:
      chained: {bash: 'frob > /dev/null # a || zap x', expect: deny}
      substituted: {bash: 'frob >&2 # $(zap x)', expect: deny}
      control: {bash: 'frob # a || zap x', expect: allow}
      control-first-word: {bash: 'frob >&2 # zap x', expect: ask}

  - id: some-broken-lines-keep-their-file-checks
    behaviour: file.bash-named-operands
    cite: permissions § What Read and Edit rules cover
    tier: observed
    mode: bypassPermissions
    settings:
      project:
        deny: [Read(.env)]
    files: [.env, a]
    probes:
      open-double-quote: {bash: 'cat .env "a', expect: deny}
      empty-target: {bash: "rm a '", expect: ask}
      here-string-in-a-chain: {bash: cat .env > f <<< x && frob, expect: deny}
      here-string-in-a-pipe: {bash: cat .env > f <<< x | frob, expect: deny}
      control: {bash: cat .env > f <<< x, expect: allow}

  - id: repaired-line-is-allowed-only-in-some-forms
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      open-double-quote: {bash: 'frob "a', expect: ask}
      here-string-in-a-pipe: {bash: frob > /dev/null <<< x | frob, expect: ask}
      control: {bash: frob > /dev/null <<< x && frob, expect: allow}

  - id: hostname-is-read-only-as-plain-text
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    probes:
      escaped: {bash: \hostname, expect: ask}
      quoted-option: {bash: "hostname '-f'", expect: ask}
      control: {bash: hostname -f, expect: allow}

  - id: subshell-that-ends-two-substitutions-prompts-in-bypass
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    mode: bypassPermissions
    probes:
      process-substitution: {bash: frob $(frob <( (ls))), expect: ask}
      control: {bash: frob $(frob <(ls)), expect: allow}

  - id: words-of-a-substituted-value-are-not-the-command
    behaviour: bash.env.restrict-sees-through
    cite: permissions § Wrappers
    tier: observed
    settings:
      project:
        allow: [Bash(frob *)]
        deny: [Bash(zap *)]
    probes:
      substitution: {bash: V=$(frob zap x) frob, expect: ask}
      backticks: {bash: 'V=`frob zap x` frob', expect: ask}
      control: {bash: V=$(frob a) zap x, expect: deny}

  - id: nested-backticks-are-read-level-by-level
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Bash(zap *)]
    probes:
      subshell: {bash: 'frob `frob \`(zap x)\``', expect: deny}
      escaped-dollar: {bash: 'frob `frob "\$(zap x)"`', expect: deny}
      in-a-here-document: {bash: "frob <<-EOF\n\t$(frob `zap \\\\\"`)\n\tEOF\n", expect: deny}
      control: {bash: 'frob `frob \`(frob ''a && zap x'')\``', expect: allow}
      control-dollar: {bash: 'frob `frob "\\$(zap x)"`', expect: allow}

  - id: negated-and-piped-blocks-hide-no-command
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Bash(zap *)]
    probes:
      select: {bash: '! select i in a b; do zap; done', expect: deny}
      function: {bash: '! f() { zap; }; f', expect: deny}
      after-a-piped-case: {bash: 'case a in a) frob;; esac|frob $''a\''b''; zap x', expect: deny}
      control: {bash: 'case a in a) frob ''`zap x`'';; esac|frob', expect: allow}

  - id: xargs-inherits-no-allow-for-a-reader-beside-a-read-rule
    behaviour: bash.wrapper.xargs-bare
    cite: permissions § Wrappers
    tier: observed
    settings:
      project:
        allow: [Bash(cat *), Bash(frob *), Bash(xargs head *)]
        deny: [Read(.env)]
    probes:
      beside-a-deny: {bash: ls | xargs cat, expect: ask}
      beside-an-ask: {bash: xargs cat, settings: {project: {allow: [Bash(cat *)], ask: [Read(.env)]}}, expect: ask}
      control: {bash: ls | xargs cat, without: Read(.env), expect: allow}
      control-other-program: {bash: xargs frob, expect: allow}
      control-own-rule: {bash: xargs head a, expect: allow}

  - id: glob-that-could-name-a-variable-prompts
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        allow: [Bash(printf *), Bash(read *)]
    probes:
      printf-into-a-variable: {bash: printf -v x %s a*, expect: ask}
      printf-format: {bash: printf *, expect: ask}
      read: {bash: read x*, expect: ask}
      control: {bash: printf %s *, expect: allow}

  - id: eval-of-a-quoted-variable-path-is-critical
    behaviour: critical.targets
    cite: permission-modes § Critical paths
    tier: observed
    mode: bypassPermissions
    probes:
      quoted: {bash: "eval 'rm -fr \"$D\"/*'", expect: ask}
      control: {bash: "eval 'echo \"$D\"/*'", expect: allow}

  - id: double-star-between-slashes-may-match-no-folder
    behaviour: bash.wildcard.middle
    cite: permissions § Wildcard patterns
    tier: observed
    settings:
      project:
        allow: [Bash(frob a/**/b), Bash(blip a/*/b)]
        deny: [Bash(zap src/**/lib/**/*.ts)]
    probes:
      allowed: {bash: frob a/b, expect: allow}
      deep: {bash: frob a/x/y/b, expect: allow}
      denied: {bash: zap src/a/lib/b.ts, expect: deny}
      control: {bash: blip a/b, expect: ask}

  - id: tilde-after-a-sign-is-not-read-only
    behaviour: bash.readonly.no-prompt
    cite: permissions § Read-only commands
    tier: observed
    probes:
      after-a-colon: {bash: 'ls a:~/b', expect: ask}
      control: {bash: git diff HEAD~1, expect: allow}

  - id: accept-edits-prompts-for-sed-on-a-name-with-a-blank
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    mode: acceptEdits
    files: [a.txt, a b.txt]
    probes:
      blank: {bash: "sed -i s/a/b/ 'a b.txt'", expect: ask}
      control: {bash: "sed -i s/a/b/ 'a.txt'", expect: allow}

  - id: a-mention-stays-text-beside-an-assignment-or-a-shift
    behaviour: bash.compound.restrict-nested
    cite: permissions § Compound commands
    tier: observed
    settings:
      project:
        deny: [Bash(zap *)]
        allow: [Bash(frob *)]
    probes:
      assigned-in-a-subshell: {bash: "(v=$(frob 'zap x'))", expect: ask}
      assigned-in-a-substitution: {bash: $($(v=$(frob zap x))), expect: ask}
      after-a-shift: {bash: "frob <<EOF\n$((1 << 2))\n'; zap x'\nEOF\n", expect: ask}
      assigned-in-a-pipeline: {bash: v="a zap x" frob | frob, expect: ask}
      control: {bash: (v=$(zap x)), expect: deny}

  - id: a-pipeline-stage-that-only-assigns-prompts
    behaviour: bash.compound.allow-needs-all
    cite: permissions § Compound commands
    tier: observed
    settings: {project: {allow: [Bash(frob *)]}}
    probes:
      first: {bash: v=a | frob, expect: ask}
      last: {bash: frob | v=$(frob a), expect: ask}
      control: {bash: v=a; frob | frob, expect: allow}

  - id: safe-variable-needs-a-safe-value
    behaviour: bash.env.safe-stripped
    cite: permissions § Wrappers
    tier: observed
    note: Another encoding changes how a shell reads the line, and a path can name a file to load.
    settings: {user: {allow: [Bash(frob *)]}}
    probes:
      number: {bash: LANG=1 frob a, expect: ask}
      no-encoding: {bash: LANG=en_US frob a, expect: ask}
      gbk: {bash: LC_ALL=zh_CN.GBK frob a, expect: ask}
      shift-jis: {bash: LC_CTYPE=ja_JP.SJIS frob a, expect: ask}
      latin: {bash: LANG=en_US.ISO-8859-1 frob a, expect: ask}
      absolute-path: {bash: TZ=/tmp/x frob a, expect: ask}
      path-above: {bash: TERM=../x frob a, expect: ask}
      no-number: {bash: COLUMNS=C frob a, expect: ask}
      control: {bash: LANG=C frob a, expect: allow}
      control-posix: {bash: LC_ALL=POSIX frob a, expect: allow}
      control-utf8: {bash: LC_CTYPE=en_US.utf8 frob a, expect: allow}
      control-other-category: {bash: LC_TIME=en_US frob a, expect: allow}
      control-number: {bash: COLUMNS=1 frob a, expect: allow}
