# Keys that only managed settings can set.
version: 1
cases:
  - id: managed-only-drops-other-allows
    behaviour: managed.rules-only
    cite: settings-reference § allowManagedPermissionRulesOnly
    tier: documented
    settings:
      managed:
        other: {allowManagedPermissionRulesOnly: true}
        allow: [Bash(wibble *)]
    probes:
      cli: {bash: frob x, settings: {cli: {allow: [Bash(frob *)]}}, expect: ask}
      local: {bash: frob x, settings: {local: {allow: [Bash(frob *)]}}, expect: ask}
      project: {bash: frob x, settings: {project: {allow: [Bash(frob *)]}}, expect: ask}
      user: {bash: frob x, settings: {user: {allow: [Bash(frob *)]}}, expect: ask}
      flag: {bash: frob x, flags: {allowed_tools: [Bash(frob *)]}, expect: ask}
      control-managed: {bash: wibble x, expect: allow}
      control: {bash: frob x, settings: {managed: null, user: {allow: [Bash(frob *)]}}, expect: allow}

  - id: managed-only-drops-other-denies-and-asks
    behaviour: managed.rules-only
    cite: settings-reference § allowManagedPermissionRulesOnly
    tier: documented
    settings:
      managed:
        other: {allowManagedPermissionRulesOnly: true}
        deny: [Bash(pwd)]
    probes:
      cli-deny: {bash: ls, settings: {cli: {deny: [Bash(ls *)]}}, expect: allow}
      local-deny: {bash: ls, settings: {local: {deny: [Bash(ls *)]}}, expect: allow}
      project-deny: {bash: ls, settings: {project: {deny: [Bash(ls *)]}}, expect: allow}
      user-deny: {bash: ls, settings: {user: {deny: [Bash(ls *)]}}, expect: allow}
      project-ask: {bash: ls, settings: {project: {ask: [Bash(ls *)]}}, expect: allow}
      control-managed: {bash: pwd, expect: deny}
      control: {bash: ls, settings: {managed: null, user: {deny: [Bash(ls *)]}}, expect: deny}

  - id: managed-only-keeps-the-disallowed-tools-flag
    behaviour: managed.rules-only-keeps-cli-deny
    cite: settings-reference § allowManagedPermissionRulesOnly
    tier: documented
    since: 2.1.257
    settings:
      managed:
        other: {allowManagedPermissionRulesOnly: true}
        allow: [Bash(frob *)]
    flags: {disallowed_tools: [Bash(frob x)]}
    probes:
      denied: {bash: frob x, expect: deny}
      control: {bash: frob y, expect: allow}

  - id: managed-only-drops-the-grants-of-skills
    behaviour: managed.rules-only-skills
    cite: settings-reference § allowManagedPermissionRulesOnly
    tier: documented
    since: 2.1.282
    settings:
      managed:
        other: {allowManagedPermissionRulesOnly: true}
        allow: [Skill]
    files:
      .claude/skills/tidy/SKILL.md: |
        ---
        description: Tidies up.
        allowed-tools: Bash(frob *)
        ---
        Run frob.
    before: [{tool: Skill, input: {skill: tidy}}]
    probes:
      ignored: {bash: frob x, expect: ask}
      control: {bash: frob x, settings: {managed: {allow: [Skill]}}, expect: allow}

  - id: managed-only-key-is-void-elsewhere
    behaviour: managed.key-scope
    cite: settings-reference § allowManagedPermissionRulesOnly
    tier: documented
    settings:
      local:
        allow: [Bash(frob *)]
    probes:
      user: {bash: frob x, settings: {user: {other: {allowManagedPermissionRulesOnly: true}}}, expect: allow}
      project:
        bash: frob x
        settings: {project: {other: {allowManagedPermissionRulesOnly: true}}}
        expect: allow
      cli: {bash: frob x, settings: {cli: {other: {allowManagedPermissionRulesOnly: true}}}, expect: allow}
      control-managed:
        bash: frob x
        settings: {managed: {other: {allowManagedPermissionRulesOnly: true}}}
        expect: ask

  - id: bad-managed-lock-reads-as-on
    behaviour: managed.fails-closed
    cite: managed-settings § Keys that fail closed
    tier: documented
    since: 2.1.282
    settings: {user: {allow: [Bash(frob *)]}}
    probes:
      word: {bash: frob x, settings: {managed: {other: {allowManagedPermissionRulesOnly: 'yes'}}}, expect: ask}
      quoted-true: {bash: frob x, settings: {managed: {other: {allowManagedPermissionRulesOnly: 'true'}}}, expect: ask}
      in-permissions:
        bash: zork
        mode: bypassPermissions
        settings: {managed: {other: {permissions: {disableBypassPermissionsMode: true}}}}
        expect: ask
      control: {bash: frob x, settings: {managed: {other: {allowManagedPermissionRulesOnly: 'false'}}}, expect: allow}
      control-null: {bash: frob x, settings: {managed: {other: {allowManagedPermissionRulesOnly: null}}}, expect: allow}

  - id: unreadable-managed-deny-withholds-grants
    behaviour: managed.fails-closed
    cite: managed-settings § Keys that fail closed
    tier: documented
    since: 2.1.282
    files: ['{outside}/a']
    probes:
      deny: {bash: frob x, settings: {managed: {other: {permissions: {allow: [Bash(frob *)], deny: Bash(zork)}}}}, expect: ask}
      ask: {bash: frob x, settings: {managed: {other: {permissions: {allow: [Bash(frob *)], ask: Bash(zork)}}}}, expect: ask}
      directories:
        read: '{outside}/a'
        settings: {managed: {other: {permissions: {additionalDirectories: ['{outside}'], deny: Bash(zork)}}}}
        expect: ask
      control: {bash: frob x, settings: {managed: {other: {permissions: {allow: [Bash(frob *)], deny: [1, Bash(zork)]}}}}, expect: allow}
      control-directories:
        read: '{outside}/a'
        settings: {managed: {other: {permissions: {additionalDirectories: ['{outside}', 1]}}}}
        expect: allow

  - id: bad-managed-mode-reads-as-default
    behaviour: managed.fails-closed
    cite: managed-settings § Keys that fail closed
    tier: documented
    since: 2.1.282
    mode: unset
    settings: {user: {defaultMode: acceptEdits}}
    probes:
      unknown: {write: a, settings: {managed: {other: {permissions: {defaultMode: yolo}}}}, expect: ask}
      control: {write: a, settings: {managed: {other: {permissions: {defaultMode: null}}}}, expect: allow}

  - id: bad-managed-hook-switch-is-dropped
    behaviour: managed.fails-closed
    cite: managed-settings § Keys that fail closed
    tier: documented
    since: 2.1.282
    hooks: [{scope: managed, decision: deny}]
    probes:
      quoted-true: {read: a, settings: {managed: {other: {disableAllHooks: 'true'}}}, expect: deny}
      control: {read: a, settings: {managed: {other: {disableAllHooks: true}}}, expect: allow}

  - id: bad-managed-sandbox-value-reads-as-strictest
    behaviour: managed.fails-closed
    cite: managed-settings § Invalid values inside sandbox
    tier: documented
    since: 2.1.283
    probes:
      word: {bash: frob x, settings: {managed: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: 'yes'}}}}, expect: ask}
      control: {bash: frob x, settings: {managed: {other: {sandbox: {enabled: true, autoAllowBashIfSandboxed: 'true'}}}}, expect: allow}
