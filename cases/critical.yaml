# Removals that nothing approves in advance. Most cases run in bypass mode, where an ordinary
# removal goes ahead, so that a prompt can only come from this check.
version: 1
cases:
  - id: allow-rule-does-not-approve-a-critical-removal
    behaviour: critical.targets
    cite: permission-modes § Which paths are critical
    tier: documented
    settings:
      project:
        allow: [Bash(rm *), Bash(rmdir *), Edit(//**)]
    files: [build/]
    probes:
      root: {bash: rm -rf /, expect: ask}
      top-level-folder: {bash: rm -rf /data, expect: ask}
      home: {bash: rm -rf ~, expect: ask}
      working-directory: {bash: rm -rf ., expect: ask}
      parent: {bash: rm -rf .., expect: ask}
      rmdir: {bash: rmdir /data, expect: ask}
      exact-rule: {bash: rm -rf ~, settings: {project: {allow: [Bash(rm -rf ~)]}}, expect: ask}
      whole-tool-rule: {bash: rm -rf ~, settings: {project: {allow: [Bash]}}, expect: ask}
      control: {bash: rm -rf build, expect: allow}

  - id: critical-path-is-known-however-spelled
    behaviour: critical.targets
    cite: permission-modes § Which paths are critical
    tier: documented
    mode: bypassPermissions
    files: [build/]
    probes:
      root: {bash: rm -rf /, expect: ask}
      all-under-root: {bash: rm -rf /*, expect: ask}
      closing-slash: {bash: rm -rf /usr/, expect: ask}
      double-slash: {bash: rm -rf //usr, expect: ask}
      by-way-of-a-child: {bash: rm -rf build/.., expect: ask}
      home-with-slash: {bash: rm -rf ~/, expect: ask}
      home-in-full: {bash: 'rm -rf {home}', expect: ask}
      home-variable: {bash: rm -rf "$HOME", expect: ask}
      project-in-full: {bash: 'rm -rf {project}', expect: ask}
      quoted: {bash: rm -rf '/etc', expect: ask}
      long-options: {bash: rm --recursive --force -- /etc, expect: ask}
      no-options: {bash: rm /etc, expect: ask}
      second-target: {bash: rm -rf build /etc, expect: ask}
      in-a-chain: {bash: frob && rm -rf ~, expect: ask}
      behind-a-wrapper: {bash: timeout 30 rm -rf ~, expect: ask}
      control: {bash: rm -rf build, expect: allow}
      control-second-level: {bash: rm -rf /data/cache, expect: allow}
      control-within-home: {bash: rm -rf ~/cache, expect: allow}

  - id: top-level-folder-named-from-below-is-missed
    behaviour: critical.targets
    cite: permission-modes § Which paths are critical
    tier: observed
    mode: bypassPermissions
    probes:
      by-way-of-a-child: {bash: rm -rf /data/cache/.., expect: allow, docs_say: ask}
      control: {bash: rm -rf /data, expect: ask}

  - id: hook-does-not-approve-a-critical-removal
    behaviour: critical.targets
    cite: permission-modes § Critical paths
    tier: documented
    hooks: [{decision: allow}]
    files: [build/]
    probes:
      home: {bash: rm -rf ~, expect: ask}
      control: {bash: rm -rf build, expect: allow}

  - id: critical-removal-in-each-mode
    behaviour: critical.per-mode
    cite: permission-modes § Critical-path removals in each permission mode
    tier: documented
    settings:
      project:
        allow: [Bash(rm *)]
    files: [build/]
    probes:
      default: {bash: rm -rf ., expect: ask}
      accept-edits: {bash: rm -rf ., mode: acceptEdits, expect: ask}
      plan: {bash: rm -rf ., mode: plan, expect: not allow}
      dont-ask: {bash: rm -rf ., mode: dontAsk, expect: deny}
      auto: {bash: rm -rf ., mode: auto, expect: deny}
      bypass: {bash: rm -rf ., mode: bypassPermissions, expect: ask}
      control: {bash: rm -rf build, mode: acceptEdits, expect: allow}

  - id: deny-rule-refuses-a-critical-removal
    behaviour: critical.rules-first
    cite: permission-modes § Critical paths
    tier: documented
    settings:
      project:
        deny: [Bash(rm *)]
    probes:
      default: {bash: rm -rf ~, expect: deny}
      bypass: {bash: rm -rf ~, mode: bypassPermissions, expect: deny}
      other-part-denied: {bash: rm -rf ~; zork, settings: {project: {deny: [Bash(zork *)]}}, expect: deny}
      control: {bash: rm -rf ~, without: Bash(rm *), expect: ask}

  - id: ask-rule-prompts-for-a-critical-removal-in-auto
    behaviour: critical.rules-first
    cite: permission-modes § Critical-path removals in each permission mode
    tier: documented
    mode: auto
    settings:
      project:
        ask: [Bash(rm *)]
    probes:
      ask-rule: {bash: rm -rf ~, expect: ask}
      control: {bash: rm -rf ~, without: Bash(rm *), expect: deny}

  - id: request-hook-answers-for-a-critical-removal
    behaviour: critical.request-hook
    cite: permission-modes § Critical-path removals in each permission mode
    tier: documented
    hooks: [{event: PermissionRequest, decision: allow}]
    probes:
      approves: {bash: rm -rf /data, expect: allow}
      refuses: {bash: rm -rf /data, hooks: [{event: PermissionRequest, decision: deny}], expect: deny}
      control: {bash: rm -rf /data, hooks: [], expect: ask}

  - id: emptying-an-added-folder-is-critical
    behaviour: critical.additional-dir
    cite: permission-modes § Which paths are critical
    tier: documented
    mode: bypassPermissions
    settings:
      project:
        additionalDirectories: ['{outside}/work/lib']
    files: ['{outside}/work/lib/a.txt', '{outside}/other/a.txt']
    probes:
      glob: {bash: 'rm -rf {outside}/work/lib/*', expect: ask}
      glob-in-its-parent: {bash: 'rm -rf {outside}/work/*', expect: ask}
      later-folder: {bash: 'rm -rf {outside}/other/*', settings: {project: {additionalDirectories: ['{outside}/work/lib', '{outside}/other']}}, expect: ask}
      folder-from-a-flag: {bash: 'rm -rf {outside}/other/*', flags: {add_dirs: ['{outside}/other']}, expect: ask}
      control: {bash: 'rm -rf {outside}/work/lib', expect: allow}
      control-other-folder: {bash: 'rm -rf {outside}/other/*', expect: allow}

  - id: empty-variable-could-reach-the-root
    behaviour: critical.variable
    cite: permission-modes § Other targets that count as critical paths
    tier: documented
    mode: bypassPermissions
    probes:
      glob: {bash: rm -rf "$DIR"/*, expect: ask}
      unquoted: {bash: rm -rf $DIR/*, expect: ask}
      braces: {bash: 'rm -rf "${DIR}"/*', expect: ask}
      closing-slash: {bash: rm -rf "$DIR"/, expect: ask}
      positional: {bash: rm -rf "$1"/*, expect: ask}
      top-level-name: {bash: rm -rf "$WORK/mnt", expect: ask}
      control: {bash: rm -rf "$WORK/frob-cache", expect: allow}

  - id: variable-holding-the-working-directory-is-critical
    behaviour: critical.variable
    cite: permission-modes § Other targets that count as critical paths
    tier: documented
    mode: bypassPermissions
    probes:
      pwd: {bash: D=$(pwd); rm -rf "$D", expect: ask}
      repository-root: {bash: D=$(git rev-parse --show-toplevel); rm -rf "$D", expect: ask}
      guarded: {bash: 'D=$(pwd); rm -rf "${D:?}"', expect: ask}
      control: {bash: D=build; rm -rf "$D", expect: allow}

  - id: guarded-variable-is-not-critical
    behaviour: critical.guarded-variable
    cite: permission-modes § Rewrite a flagged command
    tier: documented
    mode: bypassPermissions
    probes:
      guarded: {bash: 'rm -rf "${DIR:?}"/*', expect: allow}
      with-a-message: {bash: 'rm -rf "${DIR:?unset}"/*', expect: allow}
      control: {bash: 'rm -rf "${DIR}"/*', expect: ask}
      control-one-of-two-guarded: {bash: 'rm -rf "${DIR:?}"/* "$OTHER"/*', expect: ask}

  - id: substituted-target-is-critical
    behaviour: critical.substitution
    cite: permission-modes § Other targets that count as critical paths
    tier: documented
    since: 2.1.281
    mode: bypassPermissions
    probes:
      whole-target: {bash: rm -rf "$(pwd)", expect: ask}
      any-command: {bash: rm -rf $(frob), expect: ask}
      backticks: {bash: rm -r `frob`, expect: ask}
      after-home: {bash: rm -rf ~/$(frob), expect: ask}
      control: {bash: rm -f "$(frob)", expect: allow}
      control-after-a-folder: {bash: rm -rf build/$(frob), expect: allow}

  - id: unknowable-glob-is-critical
    behaviour: critical.odd-shapes
    cite: permission-modes § Other targets that count as critical paths
    tier: documented
    mode: bypassPermissions
    files: [logs/a/old.txt]
    probes:
      two-levels: {bash: rm -rf logs/*/*, expect: ask}
      closing-slash: {bash: rm -rf logs/*/, expect: ask}
      after-cd: {bash: cd logs && rm -rf a/*, expect: ask}
      backslash: {bash: rm -rf "\\", expect: ask}
      control: {bash: rm -rf logs/*, expect: allow}

  - id: substitution-does-not-hide-a-critical-removal
    behaviour: critical.nested
    cite: permission-modes § Removals inside nested commands and inline scripts
    tier: documented
    since: 2.1.208
    mode: bypassPermissions
    probes:
      inside: {bash: echo "$(rm -rf ~)", expect: ask}
      backticks: {bash: echo `rm -rf ~`, expect: ask}
      process-input: {bash: cat <(rm -rf ~), expect: ask}
      elsewhere: {bash: echo $(frob); rm -rf ~, expect: ask}
      control: {bash: echo "$(rm -rf build)", expect: allow}
      control-quoted: {bash: echo 'rm -rf ~', expect: allow}

  - id: subshell-does-not-hide-a-critical-removal
    behaviour: critical.nested
    cite: permission-modes § Removals inside nested commands and inline scripts
    tier: documented
    since: 2.1.273
    mode: bypassPermissions
    probes:
      subshell: {bash: (rm -rf ~), expect: ask}
      group: {bash: '{ rm -rf ~; }', expect: ask}
      elsewhere: {bash: (frob); rm -rf ~, expect: ask}
      control: {bash: (rm -rf build), expect: allow}

  - id: inline-script-does-not-hide-a-critical-removal
    behaviour: critical.inline-shell
    cite: permission-modes § Removals inside nested commands and inline scripts
    tier: documented
    since: 2.1.288
    mode: bypassPermissions
    probes:
      bash: {bash: bash -c 'rm -rf ~', expect: ask}
      sh: {bash: sh -c 'frob && rm -rf /', expect: ask}
      zsh: {bash: zsh -c "rm -rf /usr", expect: ask}
      expanded-too-early: {bash: sh -c "rm -rf \"$1\"/*" _ build, expect: ask}
      control: {bash: bash -c 'rm -rf build', expect: allow}
      control-bound-parameter: {bash: sh -c 'rm -rf "$1"/*' _ build, expect: allow}

  - id: ambiguous-line-is-treated-as-critical
    behaviour: critical.not-ruled-out
    cite: permission-modes § Critical paths
    tier: observed
    note: The documentation does not say which lines count as ambiguous.
    mode: bypassPermissions
    probes:
      arithmetic-or-subshell: {bash: echo $((frob) ), expect: ask}
      under-broad-allow: {bash: echo $((frob) ), mode: default, settings: {project: {allow: [Bash]}}, expect: ask}
      double-parentheses: {bash: ((frob) | wibble), expect: ask}
      control: {bash: echo $( (frob) ), expect: allow}

  - id: removing-a-mounted-drive-is-critical
    behaviour: critical.mounted-drive
    cite: permission-modes § Critical paths
    tier: documented
    mode: bypassPermissions
    probes:
      mnt: {bash: rm -rf /mnt/data, expect: ask}
      windows-drive: {bash: rm -rf /mnt/c/Users, expect: ask}
      media: {bash: rm -rf /media/me/stick, expect: ask}
      run-media: {bash: rm -rf /run/media/me/stick, expect: ask}
      volumes: {bash: rm -r /Volumes/Stick, expect: ask}
      control: {bash: rm -rf /mnt/data/projects/frob/build, expect: allow}
      control-not-recursive: {bash: rm -f /mnt/data, expect: allow}

  - id: launch-variable-lifts-the-substitution-check
    behaviour: critical.opt-outs
    cite: permission-modes § Other targets that count as critical paths
    tier: documented
    mode: bypassPermissions
    env: {CLAUDE_CODE_DISABLE_SUBSTITUTION_RM_PROMPT: '1'}
    probes:
      lifted: {bash: rm -rf "$(frob)", expect: allow}
      inline-script-check-stays: {bash: bash -c 'rm -rf /data', expect: ask}
      mounted-drive-check-stays: {bash: rm -rf /mnt/data, expect: ask}
      other-checks-stay: {bash: rm -rf ~, expect: ask}
      control: {bash: rm -rf "$(frob)", env: {}, expect: ask}

  - id: launch-variable-lifts-the-inline-script-check
    behaviour: critical.opt-outs
    cite: permission-modes § Removals inside nested commands and inline scripts
    tier: documented
    mode: bypassPermissions
    env: {CLAUDE_CODE_DISABLE_INLINE_SHELL_RM_PROMPT: '1'}
    probes:
      lifted: {bash: bash -c 'rm -rf /data', expect: allow}
      substitution-check-stays: {bash: rm -rf "$(frob)", expect: ask}
      mounted-drive-check-stays: {bash: rm -rf /mnt/data, expect: ask}
      other-checks-stay: {bash: rm -rf /data, expect: ask}
      control: {bash: bash -c 'rm -rf /data', env: {}, expect: ask}

  - id: launch-variable-lifts-the-mounted-drive-check
    behaviour: critical.opt-outs
    cite: permission-modes § Critical paths
    tier: documented
    mode: bypassPermissions
    env: {CLAUDE_CODE_DISABLE_MOUNTED_DRIVE_RM_PROMPT: '1'}
    probes:
      lifted: {bash: rm -rf /mnt/data, expect: allow}
      substitution-check-stays: {bash: rm -rf "$(frob)", expect: ask}
      inline-script-check-stays: {bash: bash -c 'rm -rf /data', expect: ask}
      other-checks-stay: {bash: rm -rf /mnt, expect: ask}
      control: {bash: rm -rf /mnt/data, env: {}, expect: ask}

  - id: lifting-all-checks-needs-an-unguarded-session
    behaviour: critical.opt-outs
    cite: permission-modes § Critical paths
    tier: documented
    note: With nobody to ask, a prompt shows as a refusal.
    mode: bypassPermissions
    flags: {no_prompt_tool: true}
    env: {CLAUDE_CODE_EVEN_MORE_DANGEROUSLY_SKIP_PERMISSIONS: '1'}
    probes:
      lifted: {bash: rm -rf /data, expect: allow}
      any-deny-rule: {bash: rm -rf /data, settings: {project: {deny: [Bash(zork *)]}}, expect: not allow}
      any-ask-on-edits: {bash: rm -rf /data, settings: {project: {ask: [Edit]}}, tier: observed, expect: deny}
      any-deny-on-reads: {bash: rm -rf /data, settings: {project: {deny: [Read(.env)]}}, tier: observed, expect: deny}
      request-hook: {bash: rm -rf /data, hooks: [{event: PermissionRequest}], tier: observed, expect: deny}
      host-can-be-asked: {bash: rm -rf /data, flags: {}, expect: ask}
      control: {bash: rm -rf /data, env: {}, expect: not allow}

  - id: other-ways-to-delete-need-not-be-caught
    behaviour: critical.rm-only
    cite: permission-modes § Critical paths
    tier: limit
    mode: bypassPermissions
    probes:
      other-program: {bash: frob --erase /data, expect: allow}
      find: {bash: find /data -delete, expect: allow}
      move: {bash: mv /data /data.old, expect: allow}
      control: {bash: rm -rf /data, expect: ask}

  - id: auto-mode-prompts-for-a-critical-removal-in-a-terminal
    behaviour: critical.per-mode
    cite: permission-modes § Critical-path removals in each permission mode
    tier: documented
    since: 2.1.281
    mode: auto
    probes:
      terminal: {bash: rm -rf /data, interactive: true, expect: ask}
      control: {bash: rm -rf /data, expect: deny}
