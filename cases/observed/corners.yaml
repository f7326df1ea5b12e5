# Corners of paths, settings and names that the documentation leaves open.
version: 1
cases:
  - id: brackets-and-escapes-later-in-a-pattern
    behaviour: path.glob.unusable
    cite: permissions § Special characters and ! negation
    tier: observed
    settings:
      project:
        allow: ['Edit(/[ab]/x[c)', 'Edit(/[ab]/y[cd])', 'Edit(/open\[)', 'Edit(/q\z)', 'Edit(/r\^s)', 'Edit(/[ef]/x[g/z)', 'Edit(/t\]u)']
    probes:
      second-class-unclosed: {write: 'a/x[c', expect: ask}
      unclosed-before-a-slash: {write: 'e/x[g/z', expect: ask}
      escaped-bracket: {write: 'open[', expect: allow}
      escaped-closing-bracket: {write: 't]u', expect: allow}
      escaped-letter: {write: qz, expect: allow}
      escaped-sign: {write: r^s, expect: allow}
      control: {write: a/yc, expect: allow}

  - id: double-star-never-backs-up
    behaviour: path.glob.star
    cite: permissions § How deep a pattern matches
    tier: observed
    settings:
      project:
        deny: [Read(/a/b/**/b/key), Read(/log*old*old), Read(/x*1*2*z)]
    files: [a/b/key, a/b/b/key, log-old, log-old-old, x121z, x21z]
    probes:
      name-used-once: {read: a/b/key, expect: allow}
      text-used-once: {read: log-old, expect: allow}
      out-of-order: {read: x21z, expect: allow}
      control: {read: a/b/b/key, expect: deny}
      control-text-twice: {read: log-old-old, expect: deny}
      control-first-fit: {read: x121z, expect: deny}

  - id: many-denies-through-linked-folders
    behaviour: symlink.rule-through-link
    cite: permissions § How rules match a symlinked path
    tier: observed
    settings:
      project:
        deny: [
          Read(/a/v/**), Read(/b/v/**), Read(/c/**), Read(/d/**), Read(/e/**), Read(/f/**), Read(/g/**), Read(/h/**), Read(/i/**),
          Read(/j/**), Read(/k/**), Read(/l/**), Read(/m/**), Read(/n/**), Read(/o/**), Read(/p/**), Read(/q/**), Read(/r/**),
          Read(/s/**), Read(/t/**), Read(/u/**), Read(/v/**), Read(/w/**), Read(/x/**), Read(/y/**), Read(/z/**), Read(/aa/**),
          Read(/ab/**), Read(/ac/**), Read(/ad/**), Read(/ae/**), Read(/af/**), Read(/ag/**), Read(/ah/**),
        ]
    files: [one/key, two/key, three/key, a/, b/]
    links: {a/v: '{project}/one', b/v: '{project}/two'}
    probes:
      first: {read: one/key, expect: deny}
      second: {read: two/key, expect: deny}
      control: {read: three/key, expect: allow}

  - id: backslash-is-part-of-a-name-on-linux
    behaviour: path.anchor.windows
    cite: permissions § Where a pattern anchors
    tier: observed
    mode: acceptEdits
    settings:
      project:
        deny: [Edit(/vault/**)]
    probes:
      backslash: {write: 'vault\key', expect: allow}
      control: {write: vault/key, expect: deny}

  - id: target-of-a-linked-user-settings-file-is-protected
    behaviour: protected.launch-files
    cite: permission-modes § Protected paths
    tier: observed
    mode: acceptEdits
    files: {dotfiles/claude.json: '{"old": 1}', dotfiles/other.json: '{"old": 1}'}
    links: {'{home}/.claude/settings.json': '{project}/dotfiles/claude.json'}
    probes:
      target: {write: dotfiles/claude.json, input: {content: '{}'}, expect: ask}
      control: {write: dotfiles/other.json, input: {content: '{}'}, expect: allow}

  - id: settings-flag-moves-no-other-scopes-anchor
    behaviour: path.anchor.slash-flag-file
    cite: permissions § Where a pattern anchors
    tier: observed
    flags: {settings_file: '{project}/ci/settings.json'}
    settings:
      cli: {deny: [Read(/other)]}
      project: {deny: [Read(/key)]}
    files: [key, ci/key]
    probes:
      in-the-project: {read: key, expect: deny}
      control: {read: ci/key, expect: allow}

  - id: classify-all-shell-spares-denies-and-other-tools
    behaviour: mode.auto.narrow-allow-kept
    cite: settings-reference § autoMode.classifyAllShell
    tier: observed
    mode: auto
    settings:
      user: {other: {autoMode: {classifyAllShell: true}}}
      project: {allow: [Bash(frob list), 'WebFetch(domain:a.test)'], deny: [Bash(zork *)]}
    probes:
      deny: {bash: zork x, expect: deny}
      other-tool: {fetch: 'https://a.test/', expect: allow}
      set-by-the-project: {bash: frob list, settings: {user: null, local: {other: {autoMode: {classifyAllShell: true}}}}, expect: allow}
      control: {bash: frob list, expect: ask}

  - id: bad-value-switches-a-managed-lock-on
    behaviour: syntax.bad-entry-skipped
    cite: settings § Fix a broken settings file
    tier: observed
    files: ['{outside}/a']
    probes:
      block-reads:
        settings_text: {managed: '{"permissions": {"blockReadsOutsideWorkingDirectories": "no"}}'}
        read: '{outside}/a'
        expect: deny
      bypass:
        settings_text: {managed: '{"permissions": {"disableBypassPermissionsMode": true}}'}
        bash: frob
        mode: bypassPermissions
        expect: ask
      rules-only:
        settings_text: {managed: '{"allowManagedPermissionRulesOnly": "no"}'}
        bash: frob
        settings: {user: {allow: [Bash(frob)]}}
        expect: ask
      no-object:
        settings_text: {managed: '{"permissions": 1}'}
        bash: frob
        mode: bypassPermissions
        expect: deny
      mode:
        settings_text: {managed: '{"permissions": {"defaultMode": "x"}}'}
        write: b
        mode: unset
        settings: {user: {defaultMode: acceptEdits}}
        expect: ask
      control:
        settings_text: {managed: '{"permissions": {"blockReadsOutsideWorkingDirectories": "false"}}'}
        read: '{outside}/a'
        expect: ask
      control-null:
        settings_text: {managed: '{"permissions": {"blockReadsOutsideWorkingDirectories": null}}'}
        read: '{outside}/a'
        expect: ask
      control-false:
        settings_text: {managed: '{"permissions": {"disableBypassPermissionsMode": false}}'}
        bash: frob
        mode: bypassPermissions
        expect: allow

  - id: broken-managed-restriction-voids-the-managed-grants
    behaviour: syntax.bad-entry-skipped
    cite: settings § Fix a broken settings file
    tier: observed
    files: ['{outside}/a']
    probes:
      not-a-list:
        settings_text: {managed: '{"permissions": {"ask": "x", "allow": ["Bash(frob)"]}}'}
        bash: frob
        expect: ask
      not-text:
        settings_text: {managed: '{"permissions": {"deny": [1], "allow": ["Bash(frob)"]}}'}
        bash: frob
        expect: ask
      malformed-rule:
        settings_text: {managed: '{"permissions": {"deny": ["Bash(zork"], "allow": ["Bash(frob)"]}}'}
        bash: frob
        expect: ask
      skipped-rule:
        settings_text: {managed: '{"permissions": {"deny": ["WebFetch(a.test)"], "allow": ["Bash(frob)"]}}'}
        bash: frob
        expect: ask
      directories:
        settings_text: {managed: '{"permissions": {"deny": "x", "additionalDirectories": ["{outside}"]}}'}
        read: '{outside}/a'
        expect: ask
      mode:
        settings_text: {managed: '{"permissions": {"deny": "x", "defaultMode": "acceptEdits"}}'}
        write: b
        mode: unset
        settings: {user: {defaultMode: acceptEdits}}
        expect: ask
      strict-mode-stays:
        settings_text: {managed: '{"permissions": {"deny": "x", "defaultMode": "dontAsk"}}'}
        write: b
        mode: unset
        expect: deny
      lower-case: {bash: frob, settings: {managed: {deny: [bash(zork *)], allow: [Bash(frob)]}}, expect: ask}
      one-rule-left: {bash: frob, settings: {managed: {deny: ['Bash(zork', Bash(zap)], allow: [Bash(frob)]}}, expect: allow}
      one-left-in-the-other-list: {bash: frob, settings: {managed: {deny: [Bash(zap)], ask: ['Bash(zork'], allow: [Bash(frob)]}}, expect: ask}
      bare-lower-case: {bash: frob, settings: {managed: {deny: [bash], allow: [Bash(frob)]}}, expect: ask}
      other-denies-stay:
        settings_text: {managed: '{"permissions": {"deny": [1, "Bash(frob)"]}}'}
        bash: frob
        expect: deny
      control:
        settings_text: {managed: '{"permissions": {"deny": null, "allow": ["Bash(frob)"]}}'}
        bash: frob
        expect: allow

  - id: bad-value-beside-the-permissions-voids-a-file
    behaviour: syntax.bad-entry-skipped
    cite: settings § Fix a broken settings file
    tier: observed
    files: ['{outside}/a']
    probes:
      lock:
        settings_text: {user: '{"permissions": {"allow": ["Bash(frob)"]}, "allowManagedHooksOnly": "no"}'}
        bash: frob
        expect: ask
      auto-mode:
        settings_text: {user: '{"permissions": {"allow": ["Bash(frob)"]}, "autoMode": "no"}'}
        bash: frob
        expect: ask
      sandbox:
        settings_text: {user: '{"permissions": {"allow": ["Bash(frob)"]}, "sandbox": "no"}'}
        bash: frob
        expect: ask
      control:
        settings_text: {user: '{"permissions": {"allow": ["Bash(frob)"]}, "theme": 1}'}
        bash: frob
        expect: allow

  - id: escaped-letter-is-read-as-in-a-regular-expression
    behaviour: path.glob.unusable
    cite: permissions § Special characters and ! negation
    tier: observed
    settings:
      project:
        allow: ['Edit(/a\D)', 'Edit(/b\W)', 'Edit(/c\S)', 'Edit(/d\tx)', 'Edit(/e\Z)', 'Edit(/f\bx)', 'Edit(/g\1)', 'Edit(/H\*x)']
    probes:
      no-digit: {write: ax, expect: allow}
      no-letter: {write: b-, expect: allow}
      no-blank: {write: cx, expect: allow}
      tab: {write: "d\tx", expect: allow}
      capital: {write: ez, expect: allow}
      star: {write: h*x, expect: allow}
      control: {write: a7, expect: ask}
      control-letter: {write: bx, expect: ask}
      control-t: {write: dtx, expect: ask}
      control-b: {write: fbx, expect: ask}
      control-digit: {write: g1, expect: ask}
      control-star: {write: hyx, expect: ask}

  - id: hooks-load-with-their-scope
    behaviour: scope.setting-sources
    cite: permissions § What runs before you trust a folder
    tier: observed
    flags: {setting_sources: [project]}
    probes:
      loaded-scope: {bash: ls, hooks: [{decision: deny, scope: project}], expect: deny}
      control: {bash: ls, hooks: [{decision: deny, scope: user}], expect: allow}

  - id: harmless-tool-runs-with-no-rule
    behaviour: precedence.unmatched-to-mode
    cite: agent-sdk/permissions § How permissions are evaluated
    tier: observed
    probes:
      list: {tool: CronList, expect: allow}
      control: {tool: CronList, settings: {project: {ask: [CronList]}}, expect: ask}

  - id: host-that-starts-with-a-capital
    behaviour: webfetch.normalised
    cite: permissions § WebFetch
    tier: observed
    settings:
      project:
        allow: [WebFetch]
        deny: ['WebFetch(domain:xa.test)']
    probes:
      capital-first: {fetch: 'https://Xa.test/', expect: deny}
      control: {fetch: 'https://a.test/', expect: allow}

  - id: byte-order-mark-in-a-skill-does-no-harm
    behaviour: skill.allowed-tools
    cite: skills § Pre-approve tools for a skill
    tier: observed
    files:
      .claude/skills/tidy/SKILL.md: "\uFEFF---\ndescription: Tidies.\nallowed-tools: Bash(frob *)\n---\nRun frob.\n"
      .claude/skills/plain/SKILL.md: "\uFEFF---\ndescription: Reads.\n---\nRead.\n"
    probes:
      granting: {tool: Skill, input: {skill: tidy}, expect: ask}
      control: {tool: Skill, input: {skill: plain}, expect: allow}

  - id: sound-rule-does-not-hide-an-earlier-warning
    behaviour: warn.inert-path-rule
    cite: errors § Is not matched by file permission checks
    tier: observed
    probes:
      first-of-two: {bash: ls, settings: {project: {deny: [Write(src/**), Edit(src/**)]}}, warns: true, expect: allow}
      control: {bash: ls, settings: {project: {deny: [Edit(docs/**), Edit(src/**)]}}, warns: false, expect: allow}

  - id: variable-that-holds-a-variable-path-is-critical
    behaviour: critical.targets
    cite: permission-modes § Critical paths
    tier: observed
    mode: bypassPermissions
    probes:
      stored: {bash: 'D="$A/$B"; rm -rf "$D"', expect: ask}
      handed-on: {bash: 'D="$A/$B"; E=$D; rm -rf "$E"', expect: ask}
      trap: {bash: 'trap ''rm -rf $A/'' EXIT', expect: ask}
      control: {bash: 'D="$A/build"; rm -rf "$D"', expect: allow}
      control-replaced: {bash: 'D="$A/$B"; D=build; rm -rf "$D"', expect: allow}
      control-trap: {bash: 'trap ''rm -rf build'' EXIT', expect: allow}
      control-eval: {bash: 'eval ''rm -f a; cd $B/''', expect: allow}

  - id: launcher-hides-no-denied-removal-in-an-inline-script
    behaviour: critical.inline-shell
    cite: permission-modes § Removals inside nested commands and inline scripts
    tier: observed
    settings:
      project:
        allow: [Bash]
        deny: [Bash(rm -rf *)]
    probes:
      sudo-with-an-option: {bash: 'sh -c ''sudo -E rm -rf x''', expect: ask}
      wrapper: {bash: 'sh -c ''timeout 5 rm -rf x''', expect: ask}
      assignment: {bash: 'sh -c ''A=1 rm -rf x''', expect: ask}
      control: {bash: 'sh -c ''frob rm -rf x''', expect: allow}
