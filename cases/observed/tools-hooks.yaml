# Hooks: what the release does where the documentation is silent.
version: 1
cases:
  - id: hook-allow-stops-at-a-protected-path
    behaviour: hook.allow
    cite: hooks § PreToolUse decision control
    tier: observed
    hooks: [{decision: allow}]
    probes:
      protected: {write: .git/config, expect: ask}
      control: {write: '{outside}/a', expect: allow}
      control-read-in-plan: {read: '{outside}/a', mode: plan, expect: allow}

  - id: hook-ask-prompts-in-every-mode-unless-a-check-comes-first
    behaviour: hook.ask
    cite: hooks § PreToolUse decision control
    tier: observed
    hooks: [{decision: ask}]
    probes:
      dont-ask: {write: a, mode: dontAsk, expect: ask}
      bypass: {write: a, mode: bypassPermissions, expect: ask}
      control-dont-ask: {write: .git/config, mode: dontAsk, expect: deny}
      control-bypass: {write: .git/config, mode: bypassPermissions, expect: allow}

  - id: legacy-block-outranks-the-newer-field
    behaviour: hook.legacy-decision
    cite: hooks § PreToolUse decision control
    tier: observed
    probes:
      block: {read: a, hooks: [{stdout: '{"decision": "block", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'}], expect: deny}
      control: {read: a, hooks: [{stdout: '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}'}], expect: ask}

  - id: hook-output-must-be-one-object-for-its-event
    behaviour: hook.no-opinion
    cite: hooks § Exit code 0
    tier: observed
    probes:
      other-event: {read: a, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PostToolUse", "permissionDecision": "deny"}}'}], expect: allow}
      text-before: {read: a, hooks: [{stdout: 'note {"decision": "block"}'}], expect: allow}
      control: {read: a, hooks: [{stdout: " \n{\"decision\": \"block\"}\n"}], expect: deny}

  - id: only-output-in-braces-can-be-a-failure
    behaviour: hook.fail-closed-option
    cite: hooks § Block the action when a hook fails
    tier: observed
    probes:
      broken: {read: a, hooks: [{stdout: '{bad}', on_failure: block}], expect: deny}
      unknown-decision: {read: a, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "maybe"}}', on_failure: block}], expect: deny}
      request-hook: {write: a, hooks: [{event: PermissionRequest, exit: 1, on_failure: block}], expect: deny}
      control: {read: a, hooks: [{stdout: '{bad', on_failure: block}], expect: allow}
      control-no-opening: {read: a, hooks: [{stdout: 'bad}', on_failure: block}], expect: allow}
      control-empty-object: {read: a, hooks: [{stdout: '{}', on_failure: block}], expect: allow}
      control-request-hook: {write: a, hooks: [{event: PermissionRequest, stdout: '{}', on_failure: block}], expect: ask}

  - id: rewrite-must-keep-the-main-input
    behaviour: hook.updated-input
    cite: hooks § PreToolUse decision control
    tier: observed
    probes:
      emptied: {read: a, hooks: [{updated_input: {}, decision: allow}], expect: deny}
      control: {read: a, hooks: [{updated_input: {file_path: '{project}/a'}, decision: allow}], expect: allow}

  - id: rewrite-outlasts-a-silent-hook
    behaviour: hook.updated-input
    cite: hooks § PreToolUse decision control
    tier: observed
    settings: {project: {deny: [Bash(frob)]}}
    probes:
      rewritten: {bash: ls, hooks: [{updated_input: {command: frob}}, {}], expect: deny}
      control: {bash: ls, hooks: [{}], expect: allow}

  - id: odd-matchers
    behaviour: hook.matcher
    cite: hooks § Matcher patterns
    tier: observed
    probes:
      star: {read: a, hooks: [{matcher: '*', decision: deny}], expect: deny}
      spaced-list: {read: a, hooks: [{matcher: 'Write, Read', decision: deny}], expect: deny}
      old-name: {tool: Agent, input: {prompt: x, description: d}, hooks: [{matcher: Task, decision: deny}], expect: deny}
      control: {read: a, hooks: [{matcher: '(', decision: deny}], expect: allow}
      control-space-alone: {read: a, hooks: [{matcher: Write Read, decision: deny}], expect: allow}

  - id: if-filter-matches-the-main-input-of-the-named-tool
    behaviour: hook.if-filter
    cite: hooks § Common fields
    tier: observed
    probes:
      bare-name: {read: a, hooks: [{if: Read, decision: deny}], expect: deny}
      write-path: {write: docs/a, hooks: [{if: Write(docs/**), decision: deny}], expect: deny}
      slash-is-the-project: {read: a, hooks: [{if: Read(/a), decision: deny}], expect: deny}
      search-pattern: {tool: Grep, input: {pattern: key}, hooks: [{if: Grep(k*), decision: deny}], expect: deny}
      control: {read: app/docs/a, hooks: [{if: Read(docs/**), decision: deny}], expect: allow}
      control-other-tool: {write: a, hooks: [{if: Edit(a), decision: deny}], expect: ask}
      control-other-pattern: {tool: Grep, input: {pattern: a}, hooks: [{if: Grep(k*), decision: deny}], expect: allow}
      control-domain: {fetch: 'https://a.test/', hooks: [{if: WebFetch(domain:a.test), decision: deny}], expect: ask}
      control-malformed: {read: a, hooks: [{if: 'Read(', decision: deny}], expect: allow}

  - id: settings-turn-hooks-off
    behaviour: hook.deny
    cite: hooks § PreToolUse decision control
    tier: observed
    hooks: [{decision: deny}]
    probes:
      all-disabled: {read: a, settings: {project: {other: {disableAllHooks: true}}}, expect: allow}
      managed-only: {read: a, settings: {managed: {other: {allowManagedHooksOnly: true}}}, expect: allow}
      source-left-out: {read: a, flags: {setting_sources: [project]}, expect: allow}
      managed-hook-disabled: {read: a, hooks: [{decision: deny, scope: managed}], settings: {managed: {other: {disableAllHooks: true}}}, expect: allow}
      control: {read: a, settings: {local: {other: {disableAllHooks: false}}, user: {other: {disableAllHooks: true}}}, expect: deny}
      control-key-elsewhere: {read: a, settings: {user: {other: {allowManagedHooksOnly: true}}}, expect: deny}
      control-managed-hook: {read: a, hooks: [{decision: deny, scope: managed}], settings: {user: {other: {disableAllHooks: true}}}, expect: deny}

  - id: project-cannot-switch-hooks-back-on
    behaviour: hook.deny
    cite: hooks § Disable or remove hooks
    tier: observed
    hooks: [{decision: deny, scope: project}]
    settings:
      user: {other: {disableAllHooks: true}}
      project: {other: {disableAllHooks: false}}
    probes:
      still-off: {read: a, expect: allow, docs_say: deny}
      control: {read: a, settings: {user: null}, expect: deny}

  - id: request-hook-cannot-answer-every-prompt
    behaviour: hook.request-answers
    cite: hooks § PermissionRequest decision control
    tier: observed
    hooks: [{event: PermissionRequest, decision: allow}]
    probes:
      interaction: {tool: mcp__shop__buy, mcp: {shop: {tools: [buy], requires_user_interaction: [buy]}}, expect: ask}
      dont-ask: {write: a, mode: dontAsk, expect: deny}
      classifier: {write: '{outside}/a', mode: auto, expect: ask}
      control: {write: .git/config, expect: allow}
      control-nobody-to-ask: {write: a, flags: {no_prompt_tool: true}, expect: allow}
      control-ask-rule-in-auto: {write: a, mode: auto, settings: {project: {ask: [Write]}}, expect: allow}

  - id: request-hook-rewrite-onto-an-ask-rule-is-denied
    behaviour: hook.request-rechecked
    cite: hooks § PermissionRequest decision control
    tier: observed
    settings: {project: {ask: [Bash(zork)]}}
    probes:
      asked: {bash: frob, hooks: [{event: PermissionRequest, decision: allow, updated_input: {command: zork}}], expect: deny}
      control: {bash: frob, hooks: [{event: PermissionRequest, decision: allow, updated_input: {command: wibble}}], expect: allow}

  - id: one-mistyped-field-drops-a-hooks-deny
    behaviour: hook.fails-open
    cite: hooks § Exit code 0
    tier: observed
    probes:
      null-reason: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": null}}'}], expect: ask}
      null-input: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": null}}'}], expect: ask}
      listed-input: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "updatedInput": []}}'}], expect: ask}
      null-context: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "additionalContext": null}}'}], expect: ask}
      null-message: {bash: frob x, hooks: [{stdout: '{"systemMessage": null, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: ask}
      numeric-continue: {bash: frob x, hooks: [{stdout: '{"continue": 1, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: ask}
      top-level-deny: {bash: frob x, hooks: [{stdout: '{"decision": "deny", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: ask}
      top-level-null: {bash: frob x, hooks: [{stdout: '{"decision": null, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: ask}
      block-with-null-reason: {bash: frob x, hooks: [{stdout: '{"decision": "block", "reason": null}'}], expect: ask}
      block-with-no-event: {bash: frob x, hooks: [{stdout: '{"decision": "block", "hookSpecificOutput": {}}'}], expect: ask}
      control: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": "No."}}'}], expect: deny}
      control-unknown-field: {bash: frob x, hooks: [{stdout: '{"note": null, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: deny}

  - id: one-mistyped-field-drops-a-hooks-allow
    behaviour: hook.fails-open
    cite: hooks § Exit code 0
    tier: observed
    probes:
      null-reason: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": null}}'}], expect: ask}
      top-level-allow: {bash: frob x, hooks: [{stdout: '{"decision": "allow", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'}], expect: ask}
      fails-closed: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": null}}', on_failure: block}], expect: deny}
      control: {bash: frob x, hooks: [{stdout: '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "permissionDecisionReason": "Fine."}}'}], expect: allow}

  - id: stopping-or-going-async-decides-no-call
    behaviour: hook.no-opinion
    cite: hooks § Exit code 0
    tier: observed
    probes:
      stop: {bash: frob x, hooks: [{stdout: '{"continue": false}'}], expect: ask}
      async: {bash: frob x, hooks: [{stdout: '{"async": true, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: ask}
      control: {bash: frob x, hooks: [{stdout: '{"continue": false, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'}], expect: allow}
      control-not-async: {bash: frob x, hooks: [{stdout: '{"async": false, "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'}], expect: deny}

  - id: legacy-block-outlasts-output-for-another-event
    behaviour: hook.legacy-decision
    cite: hooks § PreToolUse decision control
    tier: observed
    probes:
      block: {bash: frob x, hooks: [{stdout: '{"decision": "block", "hookSpecificOutput": {"hookEventName": "PostToolUse"}}'}], expect: deny}
      block-for-stop: {bash: frob x, hooks: [{stdout: '{"decision": "block", "hookSpecificOutput": {"hookEventName": "Stop"}}'}], expect: deny}
      after-a-byte-order-mark: {bash: frob x, hooks: [{stdout: "\ufeff{\"decision\": \"block\"}"}], expect: deny}
      control: {bash: frob x, hooks: [{stdout: '{"decision": "approve", "hookSpecificOutput": {"hookEventName": "PostToolUse"}}'}], expect: ask}
      control-unknown-event: {bash: frob x, hooks: [{stdout: '{"decision": "block", "hookSpecificOutput": {"hookEventName": "Nope"}}'}], expect: ask}

  - id: request-hook-output-is-validated-too
    behaviour: hook.fails-open
    cite: hooks § PermissionRequest decision control
    tier: observed
    probes:
      null-message: {bash: frob x, hooks: [{event: PermissionRequest, stdout: '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": null}}}'}], expect: ask}
      null-input: {bash: frob x, hooks: [{event: PermissionRequest, stdout: '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": null}}}'}], expect: ask}
      bad-update: {bash: frob x, hooks: [{event: PermissionRequest, stdout: '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "setMode", "mode": "default"}]}}}'}], expect: ask}
      control: {bash: frob x, hooks: [{event: PermissionRequest, stdout: '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "deny", "message": "No."}}}'}], expect: deny}
      control-empty-input: {bash: frob x, hooks: [{event: PermissionRequest, stdout: '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedInput": {}}}}'}], expect: allow}
      control-update: {bash: frob x, hooks: [{event: PermissionRequest, stdout: '{"hookSpecificOutput": {"hookEventName": "PermissionRequest", "decision": {"behavior": "allow", "updatedPermissions": [{"type": "setMode", "mode": "default", "destination": "session"}]}}}'}], expect: allow}
