# What earlier turns leave behind: lasting approvals, switches of mode and edits of settings.
version: 1
cases:
  - id: lasting-approval-of-a-command-outlives-the-session
    behaviour: mode.default.remembered
    cite: permissions § Permission system
    tier: documented
    probes:
      same-session:
        bash: frob build
        history: [&frob {tool: Bash, input: {command: frob build}, answer: always}]
        expect: allow
      next-session: {bash: frob build, history: [*frob, {restart: true}], expect: allow}
      site:
        fetch: https://a.test/other
        history:
          - {tool: WebFetch, input: {url: https://a.test/, prompt: Summarise.}, answer: always}
          - restart: true
        expect: allow
      control:
        bash: frob build
        history: [{tool: Bash, input: {command: frob build}, answer: once}]
        expect: ask
      control-other-command: {bash: zap build, history: [*frob], expect: ask}

  - id: lasting-approval-of-an-edit-ends-with-the-session
    behaviour: mode.default.remembered
    cite: permissions § Permission system
    tier: documented
    probes:
      same-session:
        write: b.txt
        history: [&write {tool: Write, input: {file_path: '{project}/a.txt', content: new}, answer: always}]
        expect: allow
      control-next-session: {write: b.txt, history: [*write, {restart: true}], expect: ask}

  - id: approved-chain-is-remembered-part-by-part
    behaviour: bash.compound.saved-per-part
    cite: permissions § Compound commands
    tier: documented
    history: [{tool: Bash, input: {command: git status && frob test && zap build}, answer: always}]
    probes:
      alone: {bash: frob test, expect: allow}
      in-another-chain: {bash: zap build && ls && frob test, expect: allow}
      five-parts:
        bash: e run
        history: [{tool: Bash, input: {command: a run && b run && c run && d run && e run}, answer: always}]
        expect: allow
      control: {bash: frob test && wibble run, expect: ask}
      control-six-parts:
        bash: a run && b run && c run && d run && e run && f run
        history:
          - {tool: Bash, input: {command: a run && b run && c run && d run && e run && f run}, answer: always}
        expect: ask

  - id: bypass-can-be-entered-only-if-the-launch-allowed-it
    behaviour: mode.bypass.launch-only
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    history: [{mode: bypassPermissions}]
    probes:
      not-enabled: {bash: frob x, expect: ask}
      control: {bash: frob x, flags: {allow_bypass: true}, expect: allow}
      control-left-and-entered:
        bash: frob x
        mode: bypassPermissions
        history: [{mode: default}, {mode: bypassPermissions}]
        expect: allow
      control-other-mode: {write: a.txt, history: [{mode: acceptEdits}], expect: allow}

  - id: edited-rules-apply-to-the-running-session
    behaviour: scope.live-reload
    cite: settings § When edits take effect
    tier: documented
    settings: {project: {allow: [Bash(frob *)]}}
    probes:
      deny-added:
        bash: frob x
        history: [{settings: {user: {permissions: {deny: [Bash(frob x)]}}}}]
        expect: deny
      allow-removed: {bash: frob x, history: [{settings: {project: {permissions: {}}}}], expect: ask}
      control: {bash: frob x, expect: allow}
