# How the Bash sandbox's auto-allow mode meets permission rules.
version: 1
cases:
  - id: sandboxed-command-needs-no-rule
    behaviour: sandbox.auto-allow
    cite: sandboxing § Auto-allow mode
    tier: documented
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
    probes:
      plain: {bash: frob x, expect: allow}
      chain: {bash: frob x && wibble y, expect: allow}
      control-file-tool: {write: new.txt, expect: ask}
      control-auto-allow-off:
        bash: frob x
        settings: {user: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: false}}}}
        expect: ask
      control: {bash: frob x, settings: {user: null}, expect: ask}

  - id: sandbox-stands-in-for-a-whole-tool-ask
    behaviour: sandbox.auto-allow
    cite: sandboxing § Auto-allow mode
    tier: documented
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
      project:
        ask: [Bash]
    probes:
      bare-name: {bash: frob x, expect: allow}
      star: {bash: frob x, settings: {project: {ask: [Bash(*)]}}, expect: allow}
      control: {bash: frob x, settings: {user: null}, expect: ask}

  - id: scoped-rules-hold-in-the-sandbox
    behaviour: sandbox.scoped-rules-hold
    cite: sandboxing § Auto-allow mode
    tier: documented
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
      project:
        ask: [Bash(frob push *)]
        deny: [Bash(frob wipe *)]
    probes:
      asked: {bash: frob push, expect: ask}
      denied: {bash: frob wipe, expect: deny}
      denied-part: {bash: wibble x && frob wipe, expect: deny}
      critical-removal: {bash: rm -rf ~, expect: ask}
      control: {bash: frob x, expect: allow}

  - id: sandbox-approves-nothing-in-plan-mode
    behaviour: sandbox.not-in-plan
    cite: sandboxing § Auto-allow mode
    tier: documented
    since: 2.1.212
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
      project:
        ask: [Bash]
    mode: plan
    probes:
      read-only-command: {bash: ls, expect: ask}
      no-ask-rule: {bash: touch new.txt, without: Bash, expect: not allow}
      control-no-ask-rule: {bash: ls, without: Bash, expect: allow}
      control: {bash: ls, mode: default, expect: allow}

  - id: some-sandboxed-commands-still-need-a-rule
    behaviour: sandbox.normal-flow
    cite: sandboxing § Auto-allow mode
    tier: documented
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
    probes:
      assignment: {bash: FOO=bar npm test, expect: ask}
      make-variable: {bash: make CC=clang, expect: ask}
      eval: {bash: eval "ls", expect: ask}
      control-plain: {bash: npm test, expect: allow}
      control-assignment:
        bash: FOO=bar npm test
        settings: {project: {allow: [Bash(FOO=bar npm *)]}}
        expect: allow
      control-make-variable:
        bash: make CC=clang
        settings: {project: {allow: [Bash(make *)]}}
        expect: allow
      control-eval: {bash: eval "ls", settings: {project: {allow: [Bash(eval "ls")]}}, expect: allow}

  - id: excluded-command-follows-the-rules
    behaviour: sandbox.normal-flow
    cite: sandboxing § Auto-allow mode
    tier: documented
    since: 2.1.34
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true, excludedCommands: [frob *]}}
    probes:
      unmatched: {bash: frob x, expect: ask}
      whole-tool-ask: {bash: frob x, settings: {project: {ask: [Bash]}}, expect: ask}
      control-allowed: {bash: frob x, settings: {project: {allow: [Bash(frob *)]}}, expect: allow}
      control: {bash: wibble x, expect: allow}

  - id: assignment-hides-no-deny-in-the-sandbox
    behaviour: sandbox.scoped-rules-hold
    cite: changelog § 2.1.289
    tier: documented
    since: 2.1.289
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
      project:
        deny: [Bash(frob *)]
    probes:
      assignment: {bash: TZ="$HOME" frob x, expect: deny}
      control: {bash: TZ="$HOME" wibble x, expect: not deny}

  - id: unsandboxed-retry-follows-rules-and-mode
    behaviour: sandbox.retry
    cite: sandboxing § The unsandboxed retry escape hatch
    tier: documented
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
      project:
        allow: [Bash(wibble *)]
    probes:
      unmatched: {bash: frob x, input: {dangerouslyDisableSandbox: true}, expect: ask}
      allowed: {bash: wibble x, input: {dangerouslyDisableSandbox: true}, expect: allow}
      dont-ask: {bash: frob x, input: {dangerouslyDisableSandbox: true}, mode: dontAsk, expect: deny}
      bypass: {bash: frob x, input: {dangerouslyDisableSandbox: true}, mode: bypassPermissions, expect: allow}
      control: {bash: frob x, expect: allow}

  - id: ask-rule-catches-the-unsandboxed-retry
    behaviour: sandbox.retry
    cite: sandboxing § The unsandboxed retry escape hatch
    tier: documented
    since: 2.1.178
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}
      project:
        allow: [Bash(frob *)]
        ask: [Bash(dangerouslyDisableSandbox:true)]
    probes:
      despite-an-allow: {bash: frob x, input: {dangerouslyDisableSandbox: true}, expect: ask}
      in-bypass:
        bash: frob x
        input: {dangerouslyDisableSandbox: true}
        mode: bypassPermissions
        expect: ask
      control: {bash: frob x, expect: allow}

  - id: strict-sandbox-ignores-the-retry-parameter
    behaviour: sandbox.retry
    cite: sandboxing § Turn off the retry with strict sandbox mode
    tier: documented
    settings:
      user:
        other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true, allowUnsandboxedCommands: false}}
    probes:
      stays-sandboxed: {bash: frob x, input: {dangerouslyDisableSandbox: true}, expect: allow}
      control:
        bash: frob x
        input: {dangerouslyDisableSandbox: true}
        settings: {user: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}}}
        expect: ask

  - id: sandbox-alone-approves-nothing
    behaviour: sandbox.regular-mode
    cite: sandboxing § Regular permissions mode
    tier: documented
    note: Earlier releases, such as 2.1.220, took auto-allow for the default.
    settings: {project: {other: {sandbox: {enabled: true}}}}
    probes:
      unmatched: {bash: frob x, expect: ask}
      file-command: {bash: touch new.txt, expect: ask}
      whole-tool-ask: {bash: ls, settings: {user: {ask: [Bash]}}, expect: ask}
      auto-allow-alone: {bash: frob x, settings: {project: {other: {sandbox: {autoAllowBashIfSandboxed: true}}}}, expect: ask}
      control-read-only: {bash: ls, expect: allow}
      control: {bash: frob x, settings: {user: {other: {sandbox: {autoAllowBashIfSandboxed: true}}}}, expect: allow}

  - id: sandbox-widens-what-counts-as-read-only
    behaviour: sandbox.regular-mode
    cite: sandboxing § Regular permissions mode
    tier: observed
    settings: {user: {other: {sandbox: {enabled: true}}}}
    probes:
      two-lines: {bash: "ls\nls", expect: allow}
      safe-variable: {bash: LANG=C ls, expect: allow}
      expansion: {bash: echo $HOME, expect: allow}
      condition: {bash: if true; then ls; fi, expect: allow}
      test: {bash: '[ -f a ]', expect: allow}
      assignments: {bash: A=1; B=2, expect: allow}
      file-command: {bash: 'mkdir x # note', mode: acceptEdits, expect: allow}
      control: {bash: "ls\nls", settings: {user: null}, expect: ask}
      control-other-variable: {bash: FOO=1 ls, expect: ask}

  - id: sandbox-lists-do-not-bind-other-tools
    behaviour: sandbox.shell-only
    cite: sandboxing § What runs outside the sandbox
    tier: documented
    settings:
      user:
        other:
          sandbox:
            enabled: true
            filesystem: {denyWrite: ['{project}/locked'], allowWrite: ['{outside}']}
    mode: acceptEdits
    probes:
      writable-folder: {write: '{outside}/new.txt', expect: ask}
      control: {write: locked/new.txt, expect: allow}

  - id: writable-folder-of-the-sandbox-is-open-to-file-commands
    behaviour: sandbox.regular-mode
    cite: sandboxing § Configure sandboxing
    tier: observed
    settings:
      project: {allow: [Bash(frob *)], other: {sandbox: {enabled: true, filesystem: {allowWrite: ['{outside}', ~/work], denyWrite: ['{outside}/locked']}}}}
    mode: acceptEdits
    files: ['{outside}/a', '{outside}/locked/', '{home}/work/']
    probes:
      mkdir: {bash: 'mkdir {outside}/x', expect: allow}
      rm: {bash: 'rm {outside}/a', expect: allow}
      # Not `-i`: the release would then judge the letters of the path, which differ by machine.
      sed: {bash: 'sed --in-place s/a/b/ {outside}/a', expect: allow}
      home: {bash: mkdir ~/work/x, expect: allow}
      redirect: {bash: 'frob > {outside}/x', mode: default, expect: allow}
      control-closed-again: {bash: 'mkdir {outside}/locked/x', expect: ask}
      control-protected: {bash: 'mkdir {outside}/.git/x', expect: ask}
      control-reading: {bash: 'cat {outside}/a', expect: ask}
      control-retry: {bash: 'mkdir {outside}/x', input: {dangerouslyDisableSandbox: true}, expect: ask}
      control-required: {bash: 'mkdir {outside}/x', settings: {managed: {other: {sandbox: {allowUnsandboxedCommands: false}}}}, expect: ask}

  - id: sandbox-approves-a-monitor-command
    behaviour: sandbox.monitor
    cite: sandboxing § Auto-allow mode
    tier: observed
    settings: &auto-allow {user: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}}}
    probes:
      unmatched: {tool: Monitor, input: &watch {command: frob x, description: Watch, timeout_ms: 1000}, expect: allow, docs_say: ask}
      bash-asked: {tool: Monitor, input: *watch, settings: {project: {ask: [Bash]}}, expect: ask}
      monitor-asked: {tool: Monitor, input: *watch, settings: {project: {ask: [Monitor]}}, expect: ask}
      control: {tool: Monitor, input: *watch, settings: {user: null}, expect: ask}

  - id: sandbox-approves-expansions-and-nesting
    behaviour: sandbox.auto-allow
    cite: https://github.com/anthropics/claude-code/issues/43713
    tier: observed
    note: The documentation says that some sandboxed commands still prompt, and not which.
    settings: *auto-allow
    probes:
      known-variable: {bash: echo $USER, expect: allow}
      unknown-variable: {bash: frob $v, expect: allow}
      parameter: {bash: 'frob ${v:-a}', expect: allow}
      quoted-substitution: {bash: frob "$(zap a)", expect: allow}
      substitution: {bash: frob $(zap), expect: allow}
      backticks: {bash: frob `zap`, expect: allow}
      process: {bash: frob <(zap), expect: allow}
      subshell: {bash: (frob), expect: allow}
      background: {bash: frob & zap, expect: allow}
      braces: {bash: 'frob {a,b}', expect: allow}
      loop: {bash: for i in a b; do frob; done, expect: allow}
      redirect: {bash: frob > /etc/x, expect: allow}
      inline-script: {bash: sh -c "frob", expect: allow}
      control-name-in-a-variable: {bash: $v x, expect: ask}
      control-unknown-removal: {bash: rm -rf $v, expect: ask}
      control-group: {bash: '{ frob; }', expect: ask}
      control-chain-in-a-subshell: {bash: (frob; zap), expect: ask}
      control-export: {bash: export A=1; frob, expect: ask}

  - id: file-denies-hold-in-the-sandbox
    behaviour: sandbox.scoped-rules-hold
    cite: sandboxing § Permission rules
    tier: observed
    settings:
      user: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}, deny: [Read(.env), Edit(lock)]}
    files: [.env]
    probes:
      operand: {bash: cat .env, expect: deny}
      input: {bash: frob < .env, expect: deny}
      output: {bash: echo a > lock, expect: deny}
      control: {bash: cat other, expect: allow}

  - id: only-a-pattern-approves-the-unsandboxed-retry
    behaviour: sandbox.retry
    cite: https://github.com/anthropics/claude-code/issues/35224
    tier: observed
    settings: *auto-allow
    probes:
      whole-tool: {bash: frob a, input: &retry {dangerouslyDisableSandbox: true}, settings: {project: {allow: [Bash]}}, expect: ask}
      whole-tool-star: {bash: frob a, input: *retry, settings: {project: {allow: [Bash(*)]}}, expect: ask}
      hook: {bash: frob a, input: *retry, hooks: [{decision: allow}], expect: ask}
      read-only-part: {bash: frob a && ls, input: *retry, settings: {project: {allow: [Bash(frob *)]}}, expect: ask}
      control: {bash: frob a, input: *retry, settings: {project: {allow: [Bash(frob *)]}}, expect: allow}
      control-no-sandbox: {bash: frob a, input: *retry, settings: {user: {allow: [Bash]}}, expect: allow}

  - id: unsandboxed-retry-of-a-free-command-prompts
    behaviour: sandbox.retry
    cite: sandboxing § The unsandboxed retry escape hatch
    tier: documented
    settings: *auto-allow
    probes:
      read-only: {bash: ls, input: *retry, expect: ask}
      file-command: {bash: touch a, input: *retry, mode: acceptEdits, expect: ask}
      without-auto-allow: {bash: ls, input: *retry, settings: {user: {other: {sandbox: {enabled: true}}}}, expect: ask}
      control: {bash: ls, expect: allow}

  - id: exclusion-must-cover-the-whole-call
    behaviour: sandbox.excluded-whole-call
    cite: sandboxing § Run commands outside the sandbox with excludedCommands
    tier: documented
    note: With auto-allow on, a call that stays in the sandbox runs, and one that leaves it prompts.
    settings: &excluding
      user:
        other:
          sandbox:
            enabled: true
            autoAllowBashIfSandboxed: true
            excludedCommands: [frob *, zork, git *, cd *, pushd *, sudo *, xargs *, ls *]
    probes:
      first-of-a-chain: {bash: frob x && wibble, expect: allow}
      last-of-a-chain: {bash: wibble; frob x, expect: allow}
      in-a-pipe: {bash: wibble | frob x, expect: allow}
      exact-entry: {bash: zork x, expect: allow}
      by-path: {bash: /usr/local/bin/frob x, expect: allow}
      read-only: {bash: ls, expect: allow}
      control: {bash: frob x, expect: ask}
      control-bare: {bash: frob, expect: ask}
      control-whole-chain: {bash: frob x && zork, expect: ask}

  - id: some-shapes-keep-an-excluded-command-sandboxed
    behaviour: sandbox.excluded-shapes
    cite: settings-reference § sandbox.excludedCommands
    tier: documented
    settings: *excluding
    files: [src/]
    probes:
      after-cd: {bash: cd src && frob x, expect: allow}
      before-pushd: {bash: frob x; pushd src, expect: allow}
      redirect: {bash: frob x > out.txt, expect: allow}
      here-document: {bash: "frob <<'END'\na\nEND", expect: allow}
      substitution: {bash: frob $(frob), expect: allow}
      subshell: {bash: (frob x), expect: allow}
      condition: {bash: if frob; then frob; fi, expect: allow}
      loop: {bash: for i in a; do frob; done, expect: allow}
      sudo: {bash: sudo frob, expect: allow}
      xargs: {bash: xargs frob, expect: allow}
      clone-absolute: {bash: git clone origin /srv/lib, expect: allow}
      clone-home: {bash: git clone origin ~/lib, expect: allow}
      clone-above: {bash: git clone origin a/../lib, expect: allow}
      init: {bash: git init /srv/lib, expect: allow}
      worktree: {bash: git worktree add ../lib, expect: allow}
      control-merged-streams: {bash: frob x 2>&1, expect: ask}
      control-clone: {bash: git clone origin vendor/lib, expect: ask}

  - id: project-cannot-bring-the-retry-back
    behaviour: sandbox.strict-holds
    cite: sandboxing § Turn off the retry with strict sandbox mode
    tier: documented
    since: 2.1.285
    note: Where the retry is off, the call stays in the sandbox and so runs unasked.
    settings:
      project: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true, allowUnsandboxedCommands: true}}}
    probes:
      user: {bash: frob x, input: *retry, settings: {user: &strict {other: {sandbox: {allowUnsandboxedCommands: false}}}}, expect: allow}
      flag: {bash: frob x, input: *retry, settings: {cli: *strict}, expect: allow}
      managed: {bash: frob x, input: *retry, settings: {managed: *strict}, expect: allow}
      control: {bash: frob x, input: *retry, expect: ask}

  - id: required-sandbox-ignores-a-repositorys-exclusions
    behaviour: sandbox.admin-required
    cite: sandboxing § Repository settings under an admin-required sandbox
    tier: documented
    since: 2.1.285
    settings:
      user: &sandboxed {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true}}}
      project: &excluded {other: {sandbox: {excludedCommands: [frob *]}}}
    probes:
      managed: {bash: frob x, settings: {managed: *strict}, expect: allow}
      flag: {bash: frob x, settings: {cli: *strict}, expect: allow}
      local-file: {bash: frob x, settings: {managed: *strict, project: null, local: *excluded}, expect: allow}
      domain-lock: {bash: frob x, settings: {managed: {other: {sandbox: {network: {allowManagedDomainsOnly: true}}}}}, expect: allow}
      turned-off: {bash: frob x, settings: {managed: *strict, project: &off {other: {sandbox: {enabled: false}}}}, expect: allow}
      control: {bash: frob x, expect: ask}
      control-turned-off: {bash: frob x, settings: {project: *off}, expect: ask}
      control-own-exclusion: {bash: frob x, settings: {managed: *strict, cli: *excluded}, expect: ask}
      control-strict-user:
        bash: frob x
        settings: {user: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: true, allowUnsandboxedCommands: false}}}}
        expect: ask

  - id: managed-sandbox-switch-overrides-the-developers
    behaviour: sandbox.managed-wins
    cite: sandboxing § Keep developers from widening the policy
    tier: documented
    settings: {local: *sandboxed}
    probes:
      auto-allow-off: {bash: frob x, settings: {managed: {other: {sandbox: {autoAllowBashIfSandboxed: false}}}}, expect: ask}
      sandbox-off: {bash: frob x, settings: {managed: *off}, expect: ask}
      control: {bash: frob x, expect: allow}
      control-sandbox-on: {bash: frob x, settings: {managed: *sandboxed, local: *off}, expect: allow}
