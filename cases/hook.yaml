# Hooks, each given as what it prints and how it exits. The event is PreToolUse unless named.
version: 1
cases:
  - id: hook-allow-skips-the-prompt
    behaviour: hook.allow
    cite: hooks § PreToolUse decision control
    tier: documented
    hooks: [{decision: allow}]
    probes:
      bash: {bash: frob x, expect: allow}
      write: {write: new.txt, expect: allow}
      fetch: {fetch: https://a.test/, expect: allow}
      control: {bash: frob x, hooks: [], expect: ask}

  - id: hook-allow-cannot-lift-a-deny
    behaviour: hook.allow-under-deny
    cite: permissions § Precedence among rules, hooks, and mods
    tier: documented
    since: 2.1.77
    settings:
      project:
        deny: [Bash(frob *), Read(key.txt), Edit(locked/**), WebFetch(domain:a.test)]
    hooks: [{decision: allow}]
    files: [key.txt]
    probes:
      bash: {bash: frob x, expect: deny}
      one-part: {bash: wibble x && frob x, expect: deny}
      read: {read: key.txt, expect: deny}
      write: {write: locked/new.txt, expect: deny}
      fetch: {fetch: https://a.test/, expect: deny}
      managed-hook: {bash: frob x, hooks: [{scope: managed, decision: allow}], expect: deny}
      control: {bash: wibble x, expect: allow}

  - id: hook-ask-cannot-soften-a-deny
    behaviour: hook.allow-under-deny
    cite: permissions § Precedence among rules, hooks, and mods
    tier: documented
    since: 2.1.101
    settings:
      project:
        deny: [Bash(frob *)]
    hooks: [{decision: ask}]
    probes:
      denied: {bash: frob x, expect: deny}
      control: {bash: wibble x, expect: ask}

  - id: hook-allow-cannot-lift-an-ask
    behaviour: hook.allow-under-ask
    cite: permissions § Precedence among rules, hooks, and mods
    tier: documented
    settings:
      project:
        ask: [Bash(frob *), Edit(docs/**)]
    hooks: [{decision: allow}]
    probes:
      bash: {bash: frob x, expect: ask}
      one-part: {bash: wibble x && frob x, expect: ask}
      write: {write: docs/new.txt, expect: ask}
      in-bypass: {bash: frob x, mode: bypassPermissions, expect: ask}
      control: {bash: wibble x, expect: allow}

  - id: hook-allow-approves-no-change-in-plan-mode
    behaviour: hook.allow-plan
    cite: permissions § Hook approvals in plan mode
    tier: documented
    mode: plan
    hooks: [{decision: allow}]
    probes:
      write: {write: new.txt, expect: not allow}
      touch: {bash: touch new.txt, expect: not allow}
      control: {write: new.txt, mode: default, expect: allow}

  - id: hook-deny-outranks-rules-and-modes
    behaviour: hook.deny
    cite: hooks § PreToolUse decision control
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
        ask: [Bash(wibble *)]
    hooks: [{decision: deny}]
    files: [notes.txt]
    probes:
      allowed: {bash: frob x, expect: deny}
      asked: {bash: wibble x, expect: deny}
      free-read: {read: notes.txt, expect: deny}
      in-bypass: {bash: frob x, mode: bypassPermissions, expect: deny}
      control: {bash: frob x, hooks: [], expect: allow}

  - id: hook-ask-forces-a-prompt
    behaviour: hook.ask
    cite: hooks § PreToolUse decision control
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    hooks: [{decision: ask}]
    probes:
      read-only-command: {bash: ls, expect: ask}
      allowed: {bash: frob x, expect: ask}
      accept-edits: {write: new.txt, mode: acceptEdits, expect: ask}
      in-bypass: {bash: frob x, mode: bypassPermissions, expect: ask, tier: observed}
      control: {bash: ls, hooks: [], expect: allow}

  - id: hook-ask-holds-in-auto-mode
    behaviour: hook.ask
    cite: hooks § PreToolUse ask decisions in auto mode
    tier: documented
    since: 2.1.211
    mode: auto
    hooks: [{decision: ask}]
    probes:
      write: {write: new.txt, expect: ask}
      control: {write: new.txt, hooks: [], expect: allow}

  - id: exit-2-blocks-an-allowed-call
    behaviour: hook.exit-2
    cite: hooks § Exit code 2
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    hooks: [{exit: 2}]
    probes:
      allowed: {bash: frob x, expect: deny}
      read-only-command: {bash: ls, expect: deny}
      in-bypass: {bash: frob x, mode: bypassPermissions, expect: deny}
      control: {bash: frob x, hooks: [{exit: 0}], expect: allow}

  - id: exit-2-outranks-what-the-hook-prints
    behaviour: hook.exit-2
    cite: hooks § Exit code 2
    tier: documented
    since: 2.1.90
    probes:
      allow: {bash: frob x, hooks: [{decision: allow, exit: 2}], expect: deny}
      ask: {bash: frob x, hooks: [{decision: ask, exit: 2}], expect: deny}
      control: {bash: frob x, hooks: [{decision: allow, exit: 0}], expect: allow}

  - id: exit-2-blocks-despite-invalid-output
    behaviour: hook.exit-2
    cite: hooks § Exit code 2
    tier: documented
    since: 2.1.214
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      invalid-field: {bash: frob x, hooks: [{stdout: '{"decision": "maybe"}', exit: 2}], expect: deny}
      broken-json: {bash: frob x, hooks: [{stdout: '{"decision": }', exit: 2}], expect: deny}
      control: {bash: frob x, hooks: [{stdout: '{"decision": "maybe"}', exit: 0}], expect: allow}

  - id: silent-hook-leaves-it-to-rules-and-mode
    behaviour: hook.no-opinion
    cite: hooks § Exit code 0
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
        deny: [Bash(zap *)]
    hooks: [{exit: 0}]
    probes:
      allowed: {bash: frob x, expect: allow}
      denied: {bash: zap x, expect: deny}
      unmatched: {bash: wibble x, expect: ask}
      plain-text: {bash: wibble x, hooks: [{stdout: allow}], expect: ask}
      empty-object: {bash: wibble x, hooks: [{stdout: '{}'}], expect: ask}
      control: {bash: wibble x, hooks: [{decision: allow}], expect: allow}

  - id: failed-hook-blocks-nothing
    behaviour: hook.fails-open
    cite: hooks § Other exit codes
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      exit-1: {bash: frob x, hooks: [{exit: 1}], expect: allow}
      exit-3: {bash: frob x, hooks: [{exit: 3}], expect: allow}
      missing-script: {bash: frob x, hooks: [{fails: missing}], expect: allow}
      broken-json: {bash: frob x, hooks: [{stdout: '{"decision": }'}], expect: allow}
      timeout: {bash: frob x, hooks: [{fails: timeout}], expect: allow}
      control: {bash: frob x, hooks: [{exit: 2}], expect: deny}

  - id: failed-hook-approves-nothing
    behaviour: hook.fails-open
    cite: hooks § Other exit codes
    tier: documented
    probes:
      exit-1: {bash: frob x, hooks: [{exit: 1}], expect: ask}
      control: {bash: frob x, hooks: [{decision: allow}], expect: allow}

  - id: valid-output-counts-despite-exit-1
    behaviour: hook.json-over-exit-1
    cite: hooks § Other exit codes
    tier: documented
    probes:
      deny: {bash: ls, hooks: [{decision: deny, exit: 1}], expect: deny}
      ask: {bash: ls, hooks: [{decision: ask, exit: 1}], expect: ask}
      allow: {bash: frob x, hooks: [{decision: allow, exit: 1}], expect: allow}
      control: {bash: ls, hooks: [{exit: 1}], expect: allow}

  - id: on-failure-block-makes-a-hook-fail-closed
    behaviour: hook.fail-closed-option
    cite: hooks § Block the action when a hook fails
    tier: documented
    since: 2.1.295
    settings:
      project:
        allow: [Bash(frob *)]
    probes:
      exit-1: {bash: frob x, hooks: [{exit: 1, on_failure: block}], expect: deny}
      exit-1-printing-allow:
        bash: frob x
        hooks: [{decision: allow, exit: 1, on_failure: block}]
        expect: deny
      missing-script: {bash: frob x, hooks: [{fails: missing, on_failure: block}], expect: deny}
      broken-json: {bash: frob x, hooks: [{stdout: '{"decision": }', on_failure: block}], expect: deny}
      timeout: {bash: frob x, hooks: [{fails: timeout, on_failure: block}], expect: deny}
      control: {bash: frob x, hooks: [{exit: 0, on_failure: block}], expect: allow}

  - id: strictest-hook-wins
    behaviour: hook.combine
    cite: hooks § PreToolUse decision control
    tier: documented
    probes:
      allow-then-ask: {bash: ls, hooks: [{decision: allow}, {decision: ask}], expect: ask}
      ask-then-allow: {bash: ls, hooks: [{decision: ask}, {decision: allow}], expect: ask}
      allow-then-deny: {bash: ls, hooks: [{decision: allow}, {decision: deny}], expect: deny}
      deny-then-ask: {bash: ls, hooks: [{decision: deny}, {decision: ask}], expect: deny}
      defer-then-deny: {bash: ls, hooks: [{decision: defer}, {decision: deny}], expect: deny}
      allow-then-exit-2: {bash: ls, hooks: [{decision: allow}, {exit: 2}], expect: deny}
      across-scopes:
        bash: ls
        hooks: [{scope: managed, decision: allow}, {scope: user, decision: deny}]
        expect: deny
      allow-then-silence: {bash: frob x, hooks: [{decision: allow}, {exit: 0}], expect: allow}
      control: {bash: ls, hooks: [{decision: allow}, {decision: allow}], expect: allow}

  - id: rules-judge-the-rewritten-input
    behaviour: hook.updated-input
    cite: hooks § PreToolUse decision control
    tier: documented
    settings:
      project:
        deny: [Bash(frob *)]
        ask: [Bash(wibble *)]
        allow: [Bash(quux *)]
    probes:
      into-a-deny: {bash: ls, hooks: [{updated_input: {command: frob x}}], expect: deny}
      into-a-deny-with-allow:
        bash: ls
        hooks: [{decision: allow, updated_input: {command: frob x}}]
        expect: deny
      into-an-ask-with-allow:
        bash: ls
        hooks: [{decision: allow, updated_input: {command: wibble x}}]
        expect: ask
      into-no-rule: {bash: ls, hooks: [{updated_input: {command: zap x}}], expect: ask}
      into-an-allow: {bash: zap x, hooks: [{updated_input: {command: quux x}}], expect: allow}
      out-of-a-deny: {bash: frob x, hooks: [{updated_input: {command: quux x}}], expect: allow}
      other-fields-are-dropped:
        bash: ls
        input: {run_in_background: true}
        settings: {project: {deny: [Bash(run_in_background:true)]}}
        hooks: [{updated_input: {command: ls}}]
        expect: allow
      control: {bash: ls, expect: allow}

  - id: legacy-approve-and-block-still-work
    behaviour: hook.legacy-decision
    cite: hooks § PreToolUse decision control
    tier: documented
    probes:
      approve: {bash: frob x, hooks: [{stdout: '{"decision": "approve"}'}], expect: allow}
      block: {bash: ls, hooks: [{stdout: '{"decision": "block", "reason": "No."}'}], expect: deny}
      control-approve: {bash: frob x, expect: ask}
      control-block: {bash: ls, expect: allow}

  - id: plain-matcher-is-an-exact-name
    behaviour: hook.matcher
    cite: hooks § Matcher patterns
    tier: documented
    hooks: [{matcher: Edit, decision: deny}]
    files:
      notes.txt: old
      book.ipynb: &notebook '{"cells": [{"id": "a", "cell_type": "code", "source": [], "metadata": {}, "outputs": []}], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'
    probes:
      longer-name:
        tool: NotebookEdit
        input: {notebook_path: '{project}/book.ipynb', cell_id: a, new_source: new}
        expect: ask
      other-writing-tool: {write: new.txt, expect: ask}
      start-of-a-name: {bash: frob x, hooks: [{matcher: Bas, decision: deny}], expect: ask}
      other-case: {bash: frob x, hooks: [{matcher: bash, decision: deny}], expect: ask}
      control: {edit: notes.txt, expect: deny}

  - id: matcher-may-list-names
    behaviour: hook.matcher
    cite: hooks § Matcher patterns
    tier: documented
    hooks: [{matcher: Bash|Write, decision: deny}]
    probes:
      first: {bash: frob x, expect: deny}
      second: {write: new.txt, expect: deny}
      comma: {write: new.txt, hooks: [{matcher: 'Bash, Write', decision: deny}], expect: deny}
      control: {fetch: https://a.test/, expect: ask}

  - id: other-matchers-are-unanchored-patterns
    behaviour: hook.matcher
    cite: hooks § Matcher patterns
    tier: documented
    hooks: [{matcher: Edit.*, decision: deny}]
    files:
      book.ipynb: *notebook
    probes:
      inside-a-name:
        tool: NotebookEdit
        input: {notebook_path: '{project}/book.ipynb', cell_id: a, new_source: new}
        expect: deny
      star: {bash: frob x, hooks: [{matcher: '*', decision: deny}], expect: deny}
      control-other-tool: {write: new.txt, expect: ask}
      control-anchored:
        tool: NotebookEdit
        input: {notebook_path: '{project}/book.ipynb', cell_id: a, new_source: new}
        hooks: [{matcher: ^Edit$, decision: deny}]
        expect: ask

  - id: if-filter-matches-any-subcommand
    behaviour: hook.if-filter
    cite: hooks § Common fields
    tier: documented
    since: 2.1.85
    hooks: [{if: Bash(frob *), decision: deny}]
    probes:
      plain: {bash: frob push, expect: deny}
      after-an-assignment: {bash: A=1 frob push, expect: deny}
      in-a-chain: {bash: wibble x && frob push, expect: deny}
      in-a-substitution: {bash: echo $(frob push), expect: deny}
      unknown-program: {bash: $TOOL push, expect: deny}
      control-other-program: {bash: wibble frob, expect: ask}
      control-other-tool: {write: new.txt, expect: ask}

  - id: if-filter-takes-a-path-rule
    behaviour: hook.if-filter
    cite: hooks § Common fields
    tier: documented
    since: 2.1.85
    hooks: [{if: Edit(*.md), decision: deny}]
    files: [notes.md, notes.txt]
    probes:
      matching: {edit: notes.md, expect: deny}
      control: {edit: notes.txt, expect: ask}

  - id: request-hook-answers-a-prompt
    behaviour: hook.request-answers
    cite: hooks § PermissionRequest decision control
    tier: documented
    since: 2.1.268
    settings:
      project:
        ask: [Bash(wibble *)]
    hooks: [{event: PermissionRequest, decision: allow}]
    flags: {no_prompt_tool: true}
    probes:
      unmatched: {bash: frob x, expect: allow}
      ask-rule: {bash: wibble x, expect: allow}
      control: {bash: frob x, hooks: [], expect: deny}

  - id: request-hook-sees-only-prompts
    behaviour: hook.request-answers
    cite: hooks § PermissionRequest decision control
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
    hooks: [{event: PermissionRequest, decision: deny}]
    probes:
      allowed: {bash: frob x, expect: allow}
      read-only-command: {bash: ls, expect: allow}
      control: {bash: wibble x, expect: deny}

  - id: request-hook-cannot-lift-a-deny
    behaviour: hook.request-answers
    cite: hooks § PermissionRequest decision control
    tier: documented
    settings:
      project:
        deny: [Bash(frob *)]
    hooks: [{event: PermissionRequest, decision: allow}]
    probes:
      denied: {bash: frob x, expect: deny}
      control: {bash: wibble x, expect: allow}

  - id: request-hook-exit-2-is-ignored
    behaviour: hook.request-answers
    cite: hooks § PermissionRequest decision control
    tier: documented
    probes:
      exit-2: {bash: frob x, hooks: [{event: PermissionRequest, exit: 2}], expect: ask}
      control: {bash: frob x, hooks: [{event: PermissionRequest, decision: deny}], expect: deny}

  - id: request-hook-rewrite-is-checked-again
    behaviour: hook.request-rechecked
    cite: hooks § PermissionRequest decision control
    tier: documented
    since: 2.1.110
    settings:
      project:
        deny: [Bash(frob *)]
    probes:
      into-a-deny:
        bash: wibble x
        hooks: [{event: PermissionRequest, decision: allow, updated_input: {command: frob x}}]
        expect: deny
      into-a-denied-path:
        write: new.txt
        settings: {project: {deny: [Edit(locked/**)]}}
        hooks: [{event: PermissionRequest, decision: allow, updated_input: {file_path: '{project}/locked/new.txt', content: new}}]
        expect: deny
      control:
        bash: wibble x
        hooks: [{event: PermissionRequest, decision: allow, updated_input: {command: quux x}}]
        expect: allow

  - id: mod-overrides-rules-and-hooks-where-nothing-is-managed
    behaviour: hook.mod-override
    cite: permissions § Precedence among rules, hooks, and mods
    tier: documented
    mod: allow
    probes:
      ask-rule: {bash: frob x, settings: {project: {ask: [Bash(frob *)]}}, expect: allow}
      blocking-hook: {bash: frob x, hooks: [{decision: deny}], expect: allow}
      dont-ask: {bash: frob x, mode: dontAsk, expect: allow}
      deny-rule: {bash: frob x, settings: {project: {deny: [Bash(frob *)]}}, tier: observed, expect: allow}
      control-plan: {write: a.txt, mode: plan, expect: not allow}
      control-managed-deny:
        bash: frob x
        settings: {project: {deny: [Bash(frob *)]}, managed: {deny: [Bash(zap *)]}}
        expect: deny
      control-managed-ask:
        bash: frob x
        settings: {project: {ask: [Bash(frob *)]}, managed: {deny: [Bash(zap *)]}}
        expect: ask
      control-managed-hook:
        bash: frob x
        hooks: [{decision: deny}]
        settings: {managed: {deny: [Bash(zap *)]}}
        expect: deny
