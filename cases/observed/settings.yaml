# Settings, flags, modes and warnings: what the release does where the documentation is silent.
version: 1
cases:
  - id: value-of-the-wrong-type-voids-the-file
    behaviour: syntax.bad-file-skipped
    cite: settings § Fix a broken settings file
    tier: observed
    probes:
      list-as-text: {read: a, settings_text: {project: '{"permissions": {"deny": ["Read(a)"], "allow": "Bash"}}'}, expect: allow}
      unknown-mode: {read: a, settings_text: {project: '{"permissions": {"deny": ["Read(a)"], "defaultMode": "yolo"}}'}, expect: allow}
      lock-as-boolean: {read: a, settings_text: {project: '{"permissions": {"deny": ["Read(a)"], "disableAutoMode": true}}'}, expect: allow}
      outside-permissions: {read: a, settings_text: {project: '{"permissions": {"deny": ["Read(a)"]}, "disableAllHooks": 1}'}, expect: allow}
      not-a-number: {read: a, settings_text: {project: '{"permissions": {"deny": ["Read(a)", NaN]}}'}, expect: allow}
      control: {read: a, settings_text: {project: '{"permissions": {"deny": ["Read(a)", 1], "unknown": 1}}'}, expect: deny}
      control-managed: {read: a, settings_text: {managed: '{"permissions": {"deny": ["Read(a)"], "allow": "Bash"}}'}, expect: deny}

  - id: any-key-can-void-the-file
    behaviour: syntax.bad-file-skipped
    cite: settings § Fix a broken settings file
    tier: observed
    probes:
      quoted-number: {read: a, settings: {project: {deny: [Read(a)], other: {cleanupPeriodDays: '30'}}}, expect: allow}
      quoted-switch: {read: a, settings: {project: {deny: [Read(a)], other: {sandbox: {enabled: 'true'}}}}, expect: allow}
      broken-guard:
        read: a
        settings: {project: {deny: [Read(a)], other: {hooks: {PreToolUse: [{hooks: [{type: comand}]}]}}}}
        expect: allow
      control: {read: a, settings: {project: {deny: [Read(a)], other: {effortLevel: ultra}}}, expect: deny}
      control-other-event:
        read: a
        settings: {project: {deny: [Read(a)], other: {hooks: {Stop: [{hooks: [{type: comand}]}]}}}}
        expect: deny

  - id: misplaced-lock-does-nothing
    behaviour: mode.start.disable-bypass
    cite: settings-reference § permissions.disableBypassPermissionsMode
    tier: observed
    mode: bypassPermissions
    probes:
      outside-permissions: {bash: frob x, settings: {user: {other: {disableBypassPermissionsMode: disable}}}, expect: allow}
      control: {bash: frob x, settings: {user: {disableBypassPermissionsMode: disable}}, expect: ask}

  - id: empty-parentheses-work-only-in-a-flag
    behaviour: syntax.bad-entry-skipped
    cite: settings § Fix a broken settings file
    tier: observed
    probes:
      in-a-file: {bash: frob, settings: {project: {allow: [Bash()]}}, expect: ask}
      control: {bash: frob, flags: {allowed_tools: [Bash()]}, expect: allow}

  - id: one-flag-value-may-list-several-rules
    behaviour: scope.lists-merge
    cite: settings § Settings precedence
    tier: observed
    flags: {allowed_tools: ['Write,WebFetch Bash(frob a)']}
    probes:
      before-a-comma: {write: a, expect: allow}
      before-a-space: {fetch: 'https://a.test/', expect: allow}
      space-in-parentheses: {bash: frob a, expect: allow}
      control: {bash: frob, expect: ask}

  - id: tools-flag-removes-the-other-built-in-tools
    behaviour: tool.bare-deny-removes
    cite: permissions § Manage permissions
    tier: observed
    flags: {tools: [Read]}
    probes:
      left-out: {bash: ls, expect: deny, removed: true}
      control: {read: a, expect: allow, removed: false}
      control-mcp: {tool: mcp__shop__buy, expect: ask, removed: false}

  - id: restricted-session-ignores-files-and-blocks-reads
    behaviour: scope.setting-sources
    cite: permissions § What runs before you trust a folder
    tier: observed
    flags: {restricted: true}
    settings: {user: {deny: [Read(a)]}, cli: {deny: [Read(b)]}}
    probes:
      settings-flag: {read: b, expect: deny}
      outside: {read: '{outside}/c', expect: deny}
      control: {read: a, expect: allow}

  - id: refused-mode-gives-way
    behaviour: mode.start.order
    cite: permission-modes § Which mode a session starts in
    tier: observed
    settings: {user: {defaultMode: acceptEdits, disableBypassPermissionsMode: disable, disableAutoMode: disable}}
    probes:
      bypass-to-the-setting: {write: a, mode: bypassPermissions, expect: allow}
      repository-to-the-user: {write: a, mode: unset, settings: {project: {defaultMode: auto}}, expect: allow}
      control: {write: a, mode: auto, expect: ask}
      control-top-level-key: {write: a, mode: auto, settings: {user: {other: {disableAutoMode: disable}}}, expect: ask}

  - id: any-own-scope-can-deny-instead-of-prompting
    behaviour: mode.default.deny-instead
    cite: settings-reference § permissions.denyInsteadOfPrompting
    tier: observed
    settings: {user: {denyInsteadOfPrompting: true}, managed: {denyInsteadOfPrompting: false}}
    probes:
      outranked: {write: a, expect: deny}
      control: {write: a, settings: {user: null}, expect: ask}

  - id: auto-mode-reviews-agents-and-interpreter-options
    behaviour: mode.auto.broad-allow-suspended
    cite: permission-modes § How the classifier evaluates actions
    tier: observed
    mode: auto
    settings: {project: {allow: [Agent, Bash(perl -e *), Bash(ruby x.rb), Bash(node)]}}
    probes:
      agent: {tool: Agent, input: {prompt: x, description: d}, expect: ask}
      option: {bash: perl -e x, expect: ask}
      bare-interpreter: {bash: node, expect: ask}
      control: {bash: ruby x.rb, expect: allow}
      control-outside-read: {read: '{outside}/a', expect: allow}

  - id: rules-that-draw-no-warning
    behaviour: warn.inert-path-rule
    cite: errors § Is not matched by file permission checks
    tier: observed
    settings:
      project:
        allow: ['*', Bash(git log * main), Bash(git * --help), Bash(command:ls)]
        deny: [bash, Grep(docs/**), Write(content:a), WebFetch(a.test), Bash(git * main), Agent(a:*b c:*), KillShell, foo_bar]
    probes:
      silent: {read: a, expect: allow, warns: false}
      control: {read: a, settings: {project: {deny: [MultiEdit]}}, expect: allow, warns: true}
      control-lone-star: {read: a, settings: {project: {allow: [Edit(*)]}}, expect: allow, warns: true}
      control-spaced-colon: {read: a, settings: {project: {deny: ['Bash(command :a:b)']}}, expect: allow, warns: true}
      control-glob-denied-by-flag: {read: a, flags: {disallowed_tools: [Glob(docs/**)]}, expect: allow, warns: true}
