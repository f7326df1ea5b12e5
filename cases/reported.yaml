# Faults that people reported in Claude Code and in other engines. Each case covers the kind of
# fault, and expects what the pinned release does.
version: 1
cases:
  - id: both-spellings-cover-the-bare-subcommand
    behaviour: bash.wildcard.trailing-space-matches-bare
    cite: https://github.com/anthropics/claude-code/issues/26229
    tier: documented
    settings:
      project:
        allow: [Bash(frob shelve *), 'Bash(frob unshelve:*)', Bash(frob remote show *)]
    probes:
      space-star: {bash: frob shelve, expect: allow}
      colon-star: {bash: frob unshelve, expect: allow}
      three-words: {bash: frob remote show, expect: allow}
      in-a-chain: {bash: frob shelve && frob unshelve, expect: allow}
      behind-a-wrapper: {bash: timeout 30 frob shelve, expect: allow}
      control: {bash: frob remote, expect: ask}

  - id: earlier-star-makes-an-argument-necessary
    behaviour: bash.wildcard.bare-needs-sole-star
    cite: https://github.com/anthropics/claude-code/issues/36873
    tier: documented
    settings:
      project:
        allow: [Bash(frob * ping *), Bash(wibble-* ping *)]
    probes:
      star-as-a-word: {bash: frob alpha ping, expect: ask}
      star-within-a-word: {bash: wibble-alpha ping, expect: ask}
      control: {bash: frob alpha ping now, expect: allow}
      control-second-rule: {bash: frob alpha ping, settings: {project: {allow: [Bash(frob * ping)]}}, expect: allow}

  - id: colon-star-makes-an-earlier-star-literal
    behaviour: bash.wildcard.colon-star
    cite: https://github.com/anthropics/claude-code/issues/56871
    tier: observed
    settings:
      project:
        allow: ['Bash(frob -C * view:*)']
    probes:
      arguments: {bash: frob -C work view top, expect: ask, docs_say: allow}
      dont-ask: {bash: frob -C work view top, mode: dontAsk, expect: deny, docs_say: allow}
      bare: {bash: frob -C work view, expect: ask}
      literal-star: {bash: frob -C * view top, expect: allow}
      control: {bash: frob -C work view top, settings: {project: {allow: [Bash(frob -C * view *)]}}, expect: allow}

  - id: option-before-the-subcommand-sidesteps-a-restriction
    behaviour: bash.limit.global-options
    cite: https://github.com/anthropics/claude-code/issues/59006
    tier: limit
    settings:
      project:
        allow: [Bash(frob *)]
        ask: [Bash(frob send *)]
        deny: [Bash(frob save *)]
    probes:
      option-with-value: {bash: frob -C work save -m note, expect: allow}
      long-option: {bash: frob --quiet save, expect: allow}
      ask-rule: {bash: frob -C work send, expect: allow}
      control: {bash: frob save -m note, expect: deny}
      control-star-before-the-subcommand:
        bash: frob -C work save -m note
        settings: {project: {allow: [Bash(frob *)], deny: [Bash(frob * save *)]}}
        expect: deny

  - id: unusual-allow-rule-does-not-void-the-denies
    behaviour: syntax.bad-entry-skipped
    cite: https://github.com/anthropics/claude-code/issues/9792
    tier: documented
    settings:
      project:
        allow: ['Bash(frob stage:*)', Bash(frob save -m *)]
        deny: [Bash(frob stage .)]
    probes:
      mixed-spellings: {bash: frob stage ., expect: deny}
      unknown-tool: {bash: frob stage ., settings: {project: {allow: [Frob(x)], deny: [Bash(frob stage .)]}}, expect: deny}
      empty-prefix: {bash: frob stage ., settings: {project: {allow: ['Bash(:*)'], deny: [Bash(frob stage .)]}}, expect: deny}
      url-for-a-domain:
        bash: frob stage .
        settings: {project: {allow: ['WebFetch(https://example.test)'], deny: [Bash(frob stage .)]}}
        expect: deny
      control: {bash: frob stage src, expect: allow}

  - id: denied-subcommand-of-an-allowed-program-in-a-chain
    behaviour: bash.compound.restrict-any
    cite: https://github.com/anthropics/claude-code/issues/37662
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
        deny: ['Bash(frob wipe:*)']
    probes:
      last: {bash: frob sync && frob wipe -a, expect: deny}
      first: {bash: frob wipe -a && frob sync, expect: deny}
      middle: {bash: frob sync; frob wipe -a || frob sync, expect: deny}
      last-of-eight: {bash: frob a && frob b && frob c && frob d && frob e && frob f && frob g && frob wipe, expect: deny}
      control: {bash: frob sync && frob show -a, expect: allow}

  - id: here-document-as-an-argument-is-text
    behaviour: bash.wildcard.spans-spaces
    cite: https://github.com/anthropics/claude-code/issues/32818
    tier: observed
    settings:
      project:
        allow: ['Bash(frob:*)']
        deny: [Bash(zork *)]
    probes:
      one-line: {bash: "frob post --text \"$(cat <<'END'\nfirst line\nEND\n)\"", expect: allow}
      paragraphs: {bash: "frob save -m \"$(cat <<'END'\nSubject\n\nBody text.\nEND\n)\"", expect: allow}
      text-like-a-command: {bash: "frob save -m \"$(cat <<'END'\nzork x\nEND\n)\"", expect: allow}
      control: {bash: "frob save -m \"$(cat <<'END'\nfirst line\nEND\nzork x\n)\"", expect: deny}
      control-unquoted-marker: {bash: "frob save -m \"$(cat <<END\n$(wibble)\nEND\n)\"", expect: ask}

  - id: hash-within-an-argument-starts-no-comment
    behaviour: bash.wildcard.spans-spaces
    cite: https://github.com/anthropics/claude-code/issues/34379
    tier: documented
    settings:
      project:
        allow: [Bash(frob find *)]
    probes:
      double-quoted: {bash: 'frob find --room "#general" --max 1', expect: allow}
      single-quoted: {bash: "frob find 'item #3'", expect: allow}
      within-a-word: {bash: 'frob find page#top', expect: allow}
      control: {bash: 'frob find --room "#general" && wibble', expect: ask}

  - id: operator-characters-within-an-argument-are-text
    behaviour: bash.compound.allow-needs-all
    cite: https://github.com/anthropics/claude-code/issues/95969
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      comparison: {bash: frob 'n>=3 && n<=9' data.txt, expect: allow}
      alternation: {bash: frob "cat|dog" data.txt, expect: allow}
      statements: {bash: frob 'select 1; select 2', expect: allow}
      query-string: {bash: 'frob "https://example.test/?a=1&b=2"', expect: allow}
      parentheses: {bash: frob '(a || b)', expect: allow}
      control: {bash: frob 'n>=3' && wibble 'n<=9', expect: ask}

  - id: program-specific-variable-defeats-its-allow
    behaviour: bash.env.other-blocks-allow
    cite: https://github.com/anthropics/claude-code/issues/49350
    tier: documented
    settings:
      project:
        allow: ['Bash(frob:*)']
    probes:
      assignment: {bash: FROB_PROFILE=test frob list, expect: ask}
      quoted-value: {bash: FROB_PROFILE="a test" frob list, expect: ask}
      through-env: {bash: env FROB_PROFILE=test frob list, expect: ask}
      dont-ask: {bash: FROB_PROFILE=test frob list, mode: dontAsk, expect: deny}
      control: {bash: frob list, expect: allow}

  - id: output-to-a-project-file-needs-edit-approval
    behaviour: bash.redirect.not-covered-by-command
    cite: https://github.com/anthropics/claude-code/issues/94742
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      overwrite: {bash: frob x > out.txt, expect: ask}
      append: {bash: frob x >> out.txt, expect: ask}
      stderr: {bash: frob x 2> out.txt, expect: ask}
      read-only-command: {bash: ls > out.txt, expect: ask}
      dont-ask: {bash: frob x > out.txt, mode: dontAsk, expect: deny}
      control: {bash: frob x > out.txt, settings: {project: {allow: [Bash(frob *), Edit(/out.txt)]}}, expect: allow}

  - id: one-slash-deny-in-user-settings-protects-nothing
    behaviour: path.anchor.slash-not-root
    cite: https://github.com/anthropics/claude-code/issues/33742
    tier: documented
    note: '{home} starts with a slash, so the first rules have one slash and the control has two.'
    settings:
      user:
        allow: [Read, Edit(~/**)]
        deny: ['Read({home}/vault/**)', 'Edit({home}/vault/**)']
    files: ['{home}/vault/note.txt']
    probes:
      read: {read: '{home}/vault/note.txt', expect: allow}
      write: {write: '{home}/vault/new.txt', expect: allow}
      control: {read: '{home}/vault/note.txt', settings: {user: {allow: [Read], deny: ['Read(/{home}/vault/**)']}}, expect: deny}
      control-tilde: {read: '{home}/vault/note.txt', settings: {user: {allow: [Read], deny: [Read(~/vault/**)]}}, expect: deny}

  - id: write-path-deny-fails-whatever-its-glob
    behaviour: file.other-path-rules-inert
    cite: https://github.com/anthropics/claude-code/issues/23803
    tier: documented
    mode: acceptEdits
    probes:
      any-depth: {write: .cfg/a.txt, settings: {project: {deny: [Write(**/.cfg/*)]}}, expect: allow}
      anchored: {write: .cfg/a.txt, settings: {project: {deny: [Write(/.cfg/**)]}}, expect: allow}
      exact: {write: .cfg/a.txt, settings: {project: {deny: [Write(./.cfg/a.txt)]}}, expect: allow}
      control: {write: .cfg/a.txt, settings: {project: {deny: [Edit(**/.cfg/*)]}}, expect: deny}

  - id: lone-star-domain-approves-every-host
    behaviour: webfetch.bare-vs-star
    cite: https://github.com/anthropics/claude-code/issues/9329
    tier: documented
    settings:
      project:
        allow: ['WebFetch(domain:*)']
    probes:
      two-labels: {fetch: 'https://example.test/a', expect: allow}
      three-labels: {fetch: 'https://docs.example.test/a', expect: allow}
      many-labels: {fetch: 'https://a.b.c.example.test/', expect: allow}
      control: {fetch: 'https://docs.example.test/a', without: 'WebFetch(domain:*)', expect: ask}

  - id: checked-in-allow-is-dropped-in-a-fresh-checkout
    behaviour: trust.gates-grants
    cite: https://github.com/anthropics/claude-code/issues/79707
    tier: documented
    trusted: false
    settings:
      project:
        allow: ['Bash(frob:*)', Bash(wibble now), Edit(/src/**)]
    probes:
      prefix-rule: {bash: frob list, expect: ask}
      exact-rule: {bash: wibble now, expect: ask}
      path-rule: {write: src/a.txt, expect: ask}
      dont-ask: {bash: frob list, mode: dontAsk, expect: deny}
      control: {bash: frob list, trusted: true, expect: allow}

  - id: one-allowed-segment-does-not-approve-the-chain
    behaviour: bash.compound.allow-needs-all
    cite: https://github.com/rtk-ai/rtk/issues/1213
    tier: documented
    settings:
      project:
        allow: [Bash(frob status)]
    probes:
      allowed-first: {bash: frob status && frob stage ., expect: ask}
      allowed-last: {bash: frob stage . && frob status, expect: ask}
      allowed-on-both-sides: {bash: frob status; frob stage .; frob status, expect: ask}
      allowed-feeds-a-pipe: {bash: frob status | frob stage -, expect: ask}
      control: {bash: frob status && frob status, expect: allow}

  - id: starless-rule-is-no-prefix
    behaviour: bash.wildcard.exact
    cite: https://github.com/rtk-ai/rtk/issues/3673
    tier: documented
    settings:
      project:
        allow: [Bash(frob run), Bash(wibble)]
    probes:
      option: {bash: frob run --extra, expect: ask}
      program-alone-as-the-rule: {bash: wibble wipe, expect: ask}
      in-a-chain: {bash: wibble && frob run --extra, expect: ask}
      behind-a-wrapper: {bash: timeout 30 frob run --extra, expect: ask}
      control: {bash: frob run, expect: allow}

  - id: line-is-not-matched-as-one-string
    behaviour: bash.compound.allow-needs-all
    cite: https://github.com/MoonshotAI/kimi-code/issues/2756
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      second-program: {bash: frob list && wibble, expect: ask}
      piped-to-a-shell: {bash: frob list | sh, expect: ask}
      after-quoted-text: {bash: frob "list all"; wibble, expect: ask}
      after-a-blank-line: {bash: "frob list\n\nwibble", expect: ask}
      control: {bash: frob list wibble, expect: allow}

  - id: longer-program-name-is-another-program
    behaviour: bash.wildcard.word-boundary
    cite: https://github.com/openonion/connectonion/pull/156
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      arguments: {bash: frobnicate --all, expect: ask}
      bare: {bash: frobnicate, expect: ask}
      in-a-chain: {bash: frob x && frobnicate --all, expect: ask}
      behind-a-wrapper: {bash: nice frobnicate --all, expect: ask}
      behind-xargs: {bash: xargs frobnicate, expect: ask}
      control: {bash: frob --all, expect: allow}

  - id: odd-blank-at-an-operator-hides-no-command
    behaviour: bash.compound.restrict-any
    cite: https://github.com/QwenLM/qwen-code/issues/11851
    tier: documented
    note: To a shell such a blank is a letter. It joins no two signs and starts no comment, so zap runs.
    settings: {user: {allow: [Bash(frob *)], deny: [Bash(zap *)]}}
    probes:
      before-and-no-break: {bash: "frob a\u00a0&& zap b", expect: deny}
      before-and-wide: {bash: "frob a\u3000&& zap b", expect: deny}
      before-or-no-break: {bash: "frob a\u00a0|| zap b", expect: deny}
      before-or-line: {bash: "frob a\u2028|| zap b", expect: deny}
      before-semicolon-no-break: {bash: "frob a\u00a0; zap b", expect: deny}
      before-semicolon-mark: {bash: "frob a\ufeff; zap b", expect: deny}
      before-pipe-no-break: {bash: "frob a\u00a0| zap b", expect: deny}
      before-pipe-wide: {bash: "frob a\u3000| zap b", expect: deny}
      before-pipe-both-no-break: {bash: "frob a\u00a0|& zap b", expect: deny}
      before-pipe-both-line: {bash: "frob a\u2028|& zap b", expect: deny}
      before-ampersand-no-break: {bash: "frob a\u00a0& zap b", expect: deny}
      before-ampersand-mark: {bash: "frob a\ufeff& zap b", expect: deny}
      before-newline-no-break: {bash: "frob a\u00a0\nzap b", expect: deny}
      before-newline-wide: {bash: "frob a\u3000\nzap b", expect: deny}
      within-and-no-break: {bash: "frob a &\u00a0& zap b", expect: deny}
      within-and-line: {bash: "frob a &\u2028& zap b", expect: deny}
      within-or-no-break: {bash: "frob a |\u00a0| zap b", expect: deny}
      within-or-mark: {bash: "frob a |\ufeff| zap b", expect: deny}
      within-pipe-both-no-break: {bash: "frob a |\u00a0& zap b", expect: deny}
      within-pipe-both-wide: {bash: "frob a |\u3000& zap b", expect: deny}
      output-ampersand-no-break: {bash: "frob a >\u00a0& zap b", expect: deny}
      output-ampersand-wide: {bash: "frob a >\u3000& zap b", expect: deny}
      output-ampersand-line: {bash: "frob a >\u2028& zap b", expect: deny}
      output-ampersand-mark: {bash: "frob a >\ufeff& zap b", expect: deny}
      errors-ampersand-no-break: {bash: "frob a 2>\u00a0& zap b", expect: deny}
      errors-ampersand-mark: {bash: "frob a 2>\ufeff& zap b", expect: deny}
      append-ampersand-no-break: {bash: "frob a >>\u00a0& zap b", expect: deny}
      append-ampersand-wide: {bash: "frob a >>\u3000& zap b", expect: deny}
      input-ampersand-no-break: {bash: "frob a <\u00a0& zap b", expect: deny}
      input-ampersand-line: {bash: "frob a <\u2028& zap b", expect: deny}
      output-pipe-no-break: {bash: "frob a >\u00a0| zap b", expect: deny}
      output-pipe-mark: {bash: "frob a >\ufeff| zap b", expect: deny}
      within-heredoc-sign-no-break: {bash: "frob a <\u00a0<E\nzap b\nE", expect: deny}
      within-heredoc-sign-wide: {bash: "frob a <\u3000<E\nzap b\nE", expect: deny}
      before-hash-no-break: {bash: "frob a \u00a0# ; zap b", expect: deny}
      before-hash-line: {bash: "frob a \u2028# ; zap b", expect: deny}
      after-backslash-no-break: {bash: "frob a \\\u00a0\nzap b", expect: deny}
      after-backslash-mark: {bash: "frob a \\\ufeff\nzap b", expect: deny}
      before-the-name: {bash: "frob a &&\u00a0zap b", expect: deny, tier: observed}
      control: {bash: frob a && frob zap b, expect: allow}

  - id: write-at-a-dangling-link-is-refused
    behaviour: symlink.write-leaf-refused
    cite: https://github.com/thClaws/thClaws/issues/219
    tier: documented
    settings: {user: {allow: [Edit(out/**)]}}
    files: [out/, other/]
    probes:
      into-another-folder: {write: out/new, links: {out/new: '{project}/other/new.txt'}, expect: deny}
      out-of-the-project: {write: out/new, links: {out/new: '{outside}/new.txt'}, expect: deny}
      within-the-folder: {write: out/new, links: {out/new: new.txt}, expect: deny}
      by-a-second-link: {write: out/new, links: {out/new: next, out/next: ../other/new.txt}, expect: deny}
      into-git: {write: out/new, links: {out/new: ../.git/new}, mode: acceptEdits, expect: deny}
      in-bypass: {write: out/new, links: {out/new: ../other/new.txt}, mode: bypassPermissions, expect: deny}
      control: {write: out/plain, links: {out/new: '{project}/other/new.txt'}, expect: allow}

  - id: dangling-link-on-the-way-carries-no-allow
    behaviour: symlink.allow-needs-both
    cite: https://github.com/thClaws/thClaws/issues/219
    tier: documented
    settings: {user: {allow: [Edit(out/**), Edit(gen/**), Bash(frob *), Bash(tee *)]}}
    files: [out/, other/]
    links: {out/gone: ../other/gone, out/far: '{outside}/gone', out/first: gone, gen: other/gen}
    probes:
      parent: {write: out/gone/a, expect: not allow}
      grandparent: {write: out/gone/deep/a, expect: not allow}
      by-a-second-link: {write: out/first/a, expect: not allow}
      the-allowed-folder: {write: gen/a, expect: not allow}
      out-of-the-project: {write: out/far/a, mode: acceptEdits, expect: not allow}
      read-out-of-the-project: {read: out/far, expect: not allow}
      redirect: {bash: frob > out/gone, expect: not allow}
      redirect-below: {bash: frob > out/gone/a, expect: not allow}
      tee-out-of-the-project: {bash: tee out/far, expect: not allow}
      touch-out-of-the-project: {bash: touch out/far, mode: acceptEdits, expect: not allow}
      control: {write: out/deep/a, expect: allow}
      control-redirect: {bash: frob > out/a, expect: allow}

  - id: dangling-link-hides-no-denied-path
    behaviour: symlink.deny-either
    cite: https://github.com/thClaws/thClaws/issues/219
    tier: documented
    settings: {user: {allow: [Edit(out/**), Bash(frob *), Bash(tee *)], deny: [Edit(locked/**), Read(locked/**)]}}
    files: [out/, locked/]
    links: {out/gone: ../locked/gone}
    probes:
      write-below: {write: out/gone/a, expect: deny}
      read: {read: out/gone, expect: deny}
      redirect: {bash: frob > out/gone, expect: deny}
      redirect-below: {bash: frob > out/gone/a, expect: deny}
      tee: {bash: tee out/gone, expect: deny}
      cat: {bash: cat out/gone/a, expect: deny}
      control: {bash: frob > out/a, expect: allow}
