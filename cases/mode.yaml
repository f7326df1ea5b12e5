# Permission modes, and which one a session starts in. `mode: unset` gives none at launch.
version: 1
cases:
  - id: bypass-ignores-allow-but-obeys-deny-and-ask
    behaviour: mode.bypass.runs-all
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    settings:
      project:
        allow: [Bash(frob *)]
        ask: [Bash(wibble *)]
        deny: [Bash(zap *)]
    mode: bypassPermissions
    probes:
      listed: {bash: frob x, expect: allow}
      not-listed: {bash: quux x, expect: allow}
      asked: {bash: wibble x, expect: ask}
      denied: {bash: zap x, expect: deny}
      control: {bash: quux x, mode: default, expect: ask}

  - id: allow-list-does-not-narrow-bypass
    behaviour: mode.bypass.runs-all
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    settings:
      project:
        allow: [Read]
    mode: bypassPermissions
    files: ['{outside}/notes.txt', notes.txt]
    probes:
      bash: {bash: frob x && wibble y, expect: allow}
      edit: {edit: notes.txt, expect: allow}
      write-outside: {write: '{outside}/new.txt', expect: allow}
      fetch: {fetch: https://a.test/, expect: allow}
      empty-list: {bash: frob x, without: Read, expect: allow}
      read-outside: {read: '{outside}/notes.txt', without: Read, expect: allow}
      control: {bash: frob x, mode: default, expect: ask}

  - id: allowed-tools-flag-does-not-narrow-bypass
    behaviour: mode.bypass.runs-all
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    mode: bypassPermissions
    flags: {allowed_tools: [Bash(frob *)]}
    probes:
      not-listed: {bash: wibble x, expect: allow}
      control: {bash: wibble x, mode: default, expect: ask}

  - id: bypass-obeys-rules-for-every-tool
    behaviour: mode.bypass.runs-all
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    settings:
      project:
        ask: [Edit(docs/**), Read(notes.txt), WebFetch(domain:ask.test)]
        deny: [Edit(locked/**), Read(key.txt), WebFetch(domain:deny.test)]
    mode: bypassPermissions
    files: [notes.txt, key.txt]
    probes:
      ask-write: {write: docs/new.txt, expect: ask}
      ask-read: {read: notes.txt, expect: ask}
      ask-fetch: {fetch: https://ask.test/, expect: ask}
      deny-write: {write: locked/new.txt, expect: deny}
      deny-read: {read: key.txt, expect: deny}
      deny-fetch: {fetch: https://deny.test/, expect: deny}
      control: {write: src/new.txt, expect: allow}

  - id: bypass-still-puts-questions-to-the-user
    behaviour: mode.bypass.interactive-tools
    cite: permission-modes § Actions no mode auto-approves
    tier: documented
    mode: bypassPermissions
    probes:
      question:
        tool: AskUserQuestion
        input: &question
          questions:
            - question: Which one?
              header: Choice
              multiSelect: false
              options: [{label: A, description: First}, {label: B, description: Second}]
        expect: ask
      control: {bash: frob x, expect: allow}

  - id: launch-flag-outranks-default-mode
    behaviour: mode.start.order
    cite: permission-modes § Which mode a session starts in
    tier: documented
    settings:
      project:
        defaultMode: acceptEdits
    mode: plan
    probes:
      plan-flag: {write: new.txt, expect: not allow}
      default-flag: {write: new.txt, mode: default, expect: ask}
      control: {write: new.txt, mode: unset, expect: allow}

  - id: default-mode-outranks-the-built-in-mode
    behaviour: mode.start.order
    cite: permission-modes § Which mode a session starts in
    tier: documented
    settings:
      project:
        defaultMode: dontAsk
    mode: unset
    probes:
      from-settings: {bash: frob x, expect: deny}
      control: {bash: frob x, settings: {project: null}, expect: ask}

  - id: headless-session-starts-in-default-mode
    behaviour: mode.start.builtin
    cite: permission-modes § Which mode a session starts in
    tier: documented
    since: 2.1.302
    mode: unset
    probes:
      write: {write: new.txt, expect: ask}
      bash: {bash: frob x, expect: ask}
      control: {write: new.txt, mode: acceptEdits, expect: allow}

  - id: terminal-session-starts-in-auto-mode
    behaviour: mode.start.builtin
    cite: permission-modes § Which mode a session starts in
    tier: documented
    since: 2.1.283
    mode: unset
    interactive: true
    probes:
      write: {write: new.txt, expect: allow}
      control: {write: new.txt, mode: default, expect: ask}

  - id: manual-is-the-default-mode
    behaviour: mode.start.manual-alias
    cite: permission-modes § Which mode a session starts in
    tier: documented
    since: 2.1.200
    settings:
      user:
        defaultMode: acceptEdits
    probes:
      as-a-flag: {write: new.txt, mode: manual, expect: ask}
      as-a-setting: {write: new.txt, mode: unset, settings: {project: {defaultMode: manual}}, expect: ask}
      control: {write: new.txt, mode: unset, expect: allow}

  - id: repository-cannot-start-in-bypass
    behaviour: mode.start.repo-cannot-escalate
    cite: permission-modes § Which mode a session starts in
    tier: documented
    since: 2.1.257
    mode: unset
    probes:
      project: {bash: frob x, settings: {project: {defaultMode: bypassPermissions}}, expect: ask}
      local: {bash: frob x, settings: {local: {defaultMode: bypassPermissions}}, expect: ask}
      control-user: {bash: frob x, settings: {user: {defaultMode: bypassPermissions}}, expect: allow}
      control-cli: {bash: frob x, settings: {cli: {defaultMode: bypassPermissions}}, expect: allow}
      control-managed: {bash: frob x, settings: {managed: {defaultMode: bypassPermissions}}, expect: allow}

  - id: repository-cannot-start-in-auto
    behaviour: mode.start.repo-cannot-escalate
    cite: permission-modes § Which mode a session starts in
    tier: documented
    since: 2.1.142
    mode: unset
    probes:
      project: {write: new.txt, settings: {project: {defaultMode: auto}}, expect: ask}
      local: {write: new.txt, settings: {local: {defaultMode: auto}}, expect: ask}
      control-user: {write: new.txt, settings: {user: {defaultMode: auto}}, expect: allow}

  - id: any-scope-can-disable-bypass
    behaviour: mode.start.disable-bypass
    cite: settings-reference § permissions.disableBypassPermissionsMode
    tier: documented
    mode: bypassPermissions
    probes:
      managed: {bash: frob x, settings: {managed: {disableBypassPermissionsMode: disable}}, expect: not allow}
      cli: {bash: frob x, settings: {cli: {disableBypassPermissionsMode: disable}}, expect: not allow}
      local: {bash: frob x, settings: {local: {disableBypassPermissionsMode: disable}}, expect: not allow}
      project: {bash: frob x, settings: {project: {disableBypassPermissionsMode: disable}}, expect: not allow}
      user: {bash: frob x, settings: {user: {disableBypassPermissionsMode: disable}}, expect: not allow}
      control: {bash: frob x, expect: allow}

  - id: disabled-bypass-cannot-be-the-default-mode
    behaviour: mode.start.disable-bypass
    cite: settings-reference § permissions.disableBypassPermissionsMode
    tier: documented
    settings:
      user:
        defaultMode: bypassPermissions
      project:
        disableBypassPermissionsMode: disable
    mode: unset
    probes:
      disabled: {bash: frob x, expect: not allow}
      control: {bash: frob x, settings: {project: null}, expect: allow}

  - id: disabled-auto-falls-back-to-default
    behaviour: mode.start.disable-auto
    cite: permissions § Permission modes
    tier: documented
    settings:
      project:
        disableAutoMode: disable
    mode: auto
    probes:
      write: {write: new.txt, expect: ask}
      control: {write: new.txt, settings: {project: null}, expect: allow}

  - id: default-mode-prompts-for-all-but-reading
    behaviour: mode.default.prompts
    cite: permissions § Permission system
    tier: documented
    files:
      notes.txt: old
      book.ipynb: &notebook '{"cells": [{"id": "a", "cell_type": "code", "source": [], "metadata": {}, "outputs": []}], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'
    probes:
      edit: {edit: notes.txt, expect: ask}
      write: {write: new.txt, expect: ask}
      notebook:
        tool: NotebookEdit
        input: {notebook_path: '{project}/book.ipynb', cell_id: a, new_source: new}
        expect: ask
      bash: {bash: frob x, expect: ask}
      fetch: {fetch: https://a.test/, expect: ask}
      search: {tool: WebSearch, input: {query: frob}, expect: ask}
      control-read: {read: notes.txt, expect: allow}
      control-read-only-command: {bash: ls, expect: allow}
      control-agent: {tool: Agent, input: {description: Look, prompt: Look.}, expect: allow}

  - id: prompt-with-nobody-to-ask-is-a-denial
    behaviour: mode.default.headless-denies
    cite: permission-modes § Tool calls denied in -p
    tier: documented
    settings:
      project:
        allow: [Bash(wibble *)]
        ask: [Bash(ls *)]
    flags: {no_prompt_tool: true}
    probes:
      bash: {bash: frob x, expect: deny}
      write: {write: new.txt, expect: deny}
      ask-rule: {bash: ls, expect: deny}
      control-allowed: {bash: wibble x, expect: allow}
      control: {bash: frob x, flags: {}, expect: ask}

  - id: deny-instead-of-prompting
    behaviour: mode.default.deny-instead
    cite: settings-reference § permissions.denyInsteadOfPrompting
    tier: documented
    since: 2.1.319
    settings:
      user:
        denyInsteadOfPrompting: true
      project:
        allow: [Bash(wibble *)]
        ask: [Bash(ls *)]
    probes:
      unmatched: {bash: frob x, expect: deny}
      ask-rule: {bash: ls, expect: deny}
      from-managed:
        bash: frob x
        settings: {user: null, managed: {denyInsteadOfPrompting: true}}
        expect: deny
      from-cli: {bash: frob x, settings: {user: null, cli: {denyInsteadOfPrompting: true}}, expect: deny}
      false-elsewhere: {bash: frob x, settings: {managed: {denyInsteadOfPrompting: false}}, expect: deny}
      control-allowed: {bash: wibble x, expect: allow}
      control-mode-approves: {write: new.txt, mode: acceptEdits, expect: allow}
      control: {bash: frob x, settings: {user: null}, expect: ask}

  - id: repository-cannot-turn-prompts-into-denials
    behaviour: mode.default.deny-instead
    cite: settings-reference § permissions.denyInsteadOfPrompting
    tier: documented
    since: 2.1.319
    probes:
      project: {bash: frob x, settings: {project: {denyInsteadOfPrompting: true}}, expect: ask}
      local: {bash: frob x, settings: {local: {denyInsteadOfPrompting: true}}, expect: ask}
      control-user: {bash: frob x, settings: {user: {denyInsteadOfPrompting: true}}, expect: deny}

  - id: permission-prompts-none-denies
    behaviour: mode.default.deny-instead
    cite: settings-reference § permissions.denyInsteadOfPrompting
    tier: documented
    since: 2.1.259
    flags: {permission_prompts: none}
    probes:
      unmatched: {bash: frob x, expect: deny}
      control-read-only: {bash: ls, expect: allow}
      control: {bash: frob x, flags: {}, expect: ask}

  - id: accept-edits-approves-edits-inside
    behaviour: mode.accept-edits.files
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    mode: acceptEdits
    files:
      notes.txt: old
      book.ipynb: *notebook
    probes:
      write: {write: docs/new.txt, expect: allow}
      edit: {edit: notes.txt, expect: allow}
      notebook:
        tool: NotebookEdit
        input: {notebook_path: '{project}/book.ipynb', cell_id: a, new_source: new}
        expect: allow
      control-outside: {write: '{outside}/new.txt', expect: ask}
      control-home: {write: '{home}/new.txt', expect: ask}
      control-fetch: {fetch: https://a.test/, expect: ask}
      control: {write: docs/new.txt, mode: default, expect: ask}

  - id: accept-edits-obeys-edit-rules
    behaviour: mode.accept-edits.files
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    settings:
      project:
        ask: [Edit(docs/**)]
        deny: [Edit(locked/**)]
    mode: acceptEdits
    probes:
      asked: {write: docs/new.txt, expect: ask}
      denied: {write: locked/new.txt, expect: deny}
      control: {write: src/new.txt, expect: allow}

  - id: accept-edits-approves-file-commands
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    mode: acceptEdits
    files: [notes.txt, empty/]
    probes:
      mkdir: {bash: mkdir docs, expect: allow}
      touch: {bash: touch new.txt, expect: allow}
      rm: {bash: rm notes.txt, expect: allow}
      rmdir: {bash: rmdir empty, expect: allow}
      cp: {bash: cp notes.txt new.txt, expect: allow}
      sed: {bash: sed -i s/old/new/ notes.txt, expect: allow}
      chain: {bash: mkdir docs && touch docs/new.txt, expect: allow}
      control-other-program: {bash: frob notes.txt, expect: ask}
      control-other-program-in-a-chain: {bash: mkdir docs && frob x, expect: ask}
      control: {bash: mkdir docs, mode: default, expect: ask}

  - id: accept-edits-prompts-for-mv
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    note: The documentation lists mv among the approved commands. The release prompts for it.
    mode: acceptEdits
    files: [notes.txt, docs/]
    probes:
      rename: {bash: mv notes.txt new.txt, expect: ask, docs_say: allow}
      into-a-folder: {bash: mv notes.txt docs/, expect: ask, docs_say: allow}
      control: {bash: cp notes.txt new.txt, expect: allow}

  - id: accept-edits-keeps-file-commands-inside
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    mode: acceptEdits
    files: [notes.txt, '{outside}/notes.txt', '{outside}/empty/']
    probes:
      mkdir: {bash: 'mkdir {outside}/docs', expect: ask}
      touch: {bash: 'touch {outside}/new.txt', expect: ask}
      rm: {bash: 'rm {outside}/notes.txt', expect: ask}
      rmdir: {bash: 'rmdir {outside}/empty', expect: ask}
      mv: {bash: 'mv notes.txt {outside}/', expect: ask}
      cp: {bash: 'cp notes.txt {outside}/', expect: ask}
      sed: {bash: 'sed -i s/old/new/ {outside}/notes.txt', expect: ask}
      dot-dot: {bash: mkdir ../outside/docs, expect: ask}
      control: {bash: cp notes.txt new.txt, expect: allow}

  - id: accept-edits-obeys-bash-rules
    behaviour: mode.accept-edits.commands
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    settings:
      project:
        ask: [Bash(mkdir *)]
        deny: [Bash(rm *)]
    mode: acceptEdits
    files: [notes.txt]
    probes:
      asked: {bash: mkdir docs, expect: ask}
      denied: {bash: rm notes.txt, expect: deny}
      control: {bash: cp notes.txt new.txt, expect: allow}

  - id: accept-edits-sees-past-wrappers
    behaviour: mode.accept-edits.prefixes
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    since: 2.1.97
    mode: acceptEdits
    files: [notes.txt]
    probes:
      timeout: {bash: timeout 5 mkdir docs, expect: allow}
      nice: {bash: nice mkdir docs, expect: allow}
      nohup: {bash: nohup mkdir docs, expect: allow}
      control-other-variable: {bash: FROB=1 rm notes.txt, expect: ask}
      control-other-wrapper: {bash: sudo mkdir docs, expect: ask}

  - id: accept-edits-prompts-after-a-safe-variable
    behaviour: mode.accept-edits.prefixes
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: observed
    note: The documentation says that safe variables keep the approval. The release prompts.
    mode: acceptEdits
    files: [notes.txt]
    probes:
      lang: {bash: LANG=C rm notes.txt, expect: ask, docs_say: allow}
      no-color: {bash: NO_COLOR=1 mkdir docs, expect: ask, docs_say: allow}
      control: {bash: rm notes.txt, expect: allow}

  - id: accept-edits-approves-only-a-plain-touch
    behaviour: mode.accept-edits.touch-plain
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    mode: acceptEdits
    files: [notes.txt]
    probes:
      option: {bash: touch -c notes.txt, expect: ask}
      glob: {bash: touch *.txt, expect: ask}
      variable: {bash: LANG=C touch notes.txt, expect: ask}
      wrapper: {bash: timeout 5 touch notes.txt, expect: ask}
      control: {bash: touch notes.txt, expect: allow}

  - id: accept-edits-approves-powershell-file-cmdlets
    behaviour: mode.accept-edits.powershell
    cite: permission-modes § Auto-approve file edits with acceptEdits mode
    tier: documented
    mode: acceptEdits
    files: [notes.txt]
    probes:
      set-content: {powershell: Set-Content notes.txt new, expect: allow}
      add-content: {powershell: Add-Content notes.txt new, expect: allow}
      clear-content: {powershell: Clear-Content notes.txt, expect: allow}
      remove-item: {powershell: Remove-Item notes.txt, expect: allow}
      control-double-quote-in-argument: {powershell: "Set-Content notes.txt 'a\"b'", expect: ask}
      control-quote-in-argument: {powershell: Set-Content notes.txt "it's new", expect: ask}
      control: {powershell: Set-Content notes.txt new, mode: default, expect: ask}

  - id: plan-mode-reads-freely
    behaviour: mode.plan.reads
    cite: permission-modes § Analyze before you edit with plan mode
    tier: documented
    mode: plan
    files: [docs/notes.txt]
    probes:
      read: {read: docs/notes.txt, expect: allow}
      grep: {tool: Grep, input: {pattern: old, path: '{project}/docs'}, expect: allow}
      read-only-command: {bash: ls docs, expect: allow}
      control: {write: new.txt, expect: not allow}

  - id: plan-mode-obeys-read-rules
    behaviour: mode.plan.reads
    cite: permission-modes § Analyze before you edit with plan mode
    tier: documented
    settings:
      project:
        deny: [Read(key.txt)]
        ask: [Read(diary.txt)]
    mode: plan
    files: [key.txt, diary.txt, notes.txt]
    probes:
      denied: {read: key.txt, expect: deny}
      asked: {read: diary.txt, expect: ask}
      control: {read: notes.txt, expect: allow}

  - id: plan-mode-ignores-edit-allows
    behaviour: mode.plan.edits-never-auto
    cite: agent-sdk/permissions § Plan mode
    tier: documented
    since: 2.1.136
    settings:
      project:
        allow: [Edit, Write, Edit(docs/**)]
    mode: plan
    files:
      notes.txt: old
      docs/book.ipynb: '{"cells": [{"id": "a", "cell_type": "code", "source": [], "metadata": {}, "outputs": []}], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'
    probes:
      write: {write: new.txt, expect: ask}
      edit: {edit: notes.txt, expect: ask}
      notebook: {tool: NotebookEdit, input: {notebook_path: '{project}/docs/book.ipynb', cell_id: a, new_source: new}, expect: ask}
      path-rule: {write: docs/new.txt, without: [Edit, Write], expect: ask}
      rule-from-a-flag: {write: docs/new.txt, settings: {project: null}, flags: {allowed_tools: [Edit(docs/**)]}, expect: ask}
      control: {write: new.txt, mode: default, expect: allow}

  - id: plan-mode-prompts-for-file-commands
    behaviour: mode.plan.shell
    cite: permission-modes § Analyze before you edit with plan mode
    tier: documented
    since: 2.1.212
    mode: plan
    files: [notes.txt]
    probes:
      touch: {bash: touch new.txt, expect: ask}
      rm: {bash: rm notes.txt, expect: ask}
      other-program: {bash: frob x, expect: ask}
      control: {bash: cat notes.txt, expect: allow}

  - id: plan-mode-obeys-bash-allows
    behaviour: mode.plan.shell
    cite: permission-modes § Analyze before you edit with plan mode
    tier: observed
    settings:
      project:
        allow: [Bash(touch *), Bash(frob *)]
    mode: plan
    probes:
      file-command: {bash: touch new.txt, expect: allow}
      other-program: {bash: frob x, expect: allow}
      control: {bash: touch new.txt, without: Bash(touch *), expect: ask}

  - id: headless-plan-holds-though-bypass-is-available
    behaviour: mode.plan.bypass-available
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    mode: plan
    flags: {allow_bypass: true}
    probes:
      write: {write: new.txt, expect: not allow}
      touch: {bash: touch new.txt, expect: not allow}
      control: {write: new.txt, mode: bypassPermissions, expect: allow}

  - id: terminal-plan-lapses-when-bypass-is-available
    behaviour: mode.plan.bypass-available
    cite: permission-modes § Skip all checks with bypassPermissions mode
    tier: documented
    mode: plan
    flags: {allow_bypass: true}
    interactive: true
    probes:
      write: {write: new.txt, expect: allow}
      control-bypass-disabled: {write: new.txt, settings: {user: {disableBypassPermissionsMode: disable}}, expect: not allow}
      control: {write: new.txt, flags: {}, expect: not allow}

  - id: dont-ask-denies-what-would-prompt
    behaviour: mode.dont-ask.prompt-to-deny
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    tier: documented
    mode: dontAsk
    files: ['{outside}/notes.txt']
    probes:
      bash: {bash: frob x, expect: deny}
      write: {write: new.txt, expect: deny}
      read-outside: {read: '{outside}/notes.txt', expect: deny}
      fetch: {fetch: https://a.test/, expect: deny}
      control: {bash: frob x, mode: default, expect: ask}

  - id: dont-ask-runs-what-needs-no-prompt
    behaviour: mode.dont-ask.free-calls-run
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    tier: documented
    settings:
      project:
        allow: [Bash(frob *), Edit(docs/**), WebFetch(domain:a.test)]
    mode: dontAsk
    files: [notes.txt]
    probes:
      read: {read: notes.txt, expect: allow}
      read-only-command: {bash: ls, expect: allow}
      agent: {tool: Agent, input: {description: Look, prompt: Look.}, expect: allow}
      allowed-command: {bash: frob x, expect: allow}
      allowed-write: {write: docs/new.txt, expect: allow}
      allowed-fetch: {fetch: https://a.test/, expect: allow}
      hook-allows: {bash: wibble x, hooks: [{decision: allow}], expect: allow}
      control: {bash: wibble x, expect: deny}

  - id: dont-ask-turns-an-ask-rule-into-a-denial
    behaviour: mode.dont-ask.ask-rule
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    tier: documented
    settings:
      project:
        ask: [Bash(ls *), Bash(frob push *), Read(notes.txt)]
        allow: [Bash(frob *)]
    mode: dontAsk
    files: [notes.txt]
    probes:
      read-only-command: {bash: ls, expect: deny}
      also-allowed: {bash: frob push, expect: deny}
      read: {read: notes.txt, expect: deny}
      control-not-asked: {bash: frob pull, expect: allow}
      control: {bash: ls, mode: default, expect: ask}

  - id: dont-ask-denies-questions-despite-an-allow
    behaviour: mode.dont-ask.interactive-tools
    cite: permission-modes § Allow only pre-approved tools with dontAsk mode
    tier: documented
    settings:
      project:
        allow: [AskUserQuestion]
    mode: dontAsk
    probes:
      question: {tool: AskUserQuestion, input: *question, expect: deny}
      control: {tool: AskUserQuestion, input: *question, mode: default, expect: ask}

  - id: auto-mode-approves-reads-and-edits-inside
    behaviour: mode.auto.order
    cite: permission-modes § How the classifier evaluates actions
    tier: documented
    note: A call that goes to the classifier is answered ask.
    mode: auto
    files: [notes.txt]
    probes:
      read: {read: notes.txt, expect: allow}
      write: {write: new.txt, expect: allow}
      edit: {edit: notes.txt, expect: allow}
      control-command: {bash: frob x, expect: ask}
      control-outside: {write: '{outside}/new.txt', expect: ask}
      control-fetch: {fetch: https://a.test/, expect: ask}

  - id: auto-mode-applies-rules-first
    behaviour: mode.auto.order
    cite: permission-modes § How the classifier evaluates actions
    tier: documented
    settings:
      project:
        deny: [Bash(frob *), Edit(locked/**)]
        ask: [Edit(docs/**)]
    mode: auto
    probes:
      denied-command: {bash: frob x, expect: deny}
      denied-write: {write: locked/new.txt, expect: deny}
      asked-write: {write: docs/new.txt, expect: ask}
      control: {write: src/new.txt, expect: allow}

  - id: auto-mode-suspends-broad-allows
    behaviour: mode.auto.broad-allow-suspended
    cite: permission-modes § How the classifier evaluates actions
    tier: documented
    settings:
      project:
        allow: [Bash(python*), Bash(node *), Bash(npm run *)]
    mode: auto
    probes:
      interpreter: {bash: python frob.py, expect: ask}
      interpreter-with-space: {bash: node frob.js, expect: ask}
      package-runner: {bash: npm run frob, expect: ask}
      whole-tool: {bash: frob x, settings: {project: {allow: [Bash]}}, expect: ask}
      star: {bash: frob x, settings: {project: {allow: [Bash(*)]}}, expect: ask}
      control: {bash: python frob.py, mode: default, expect: allow}

  - id: auto-mode-keeps-narrow-allows
    behaviour: mode.auto.narrow-allow-kept
    cite: permission-modes § How the classifier evaluates actions
    tier: documented
    settings:
      project:
        allow: [Bash(npm test), Bash(frob *)]
    mode: auto
    probes:
      exact: {bash: npm test, expect: allow}
      prefix: {bash: frob x, expect: allow}
      control: {bash: wibble x, expect: ask}

  - id: classify-all-shell-suspends-narrow-allows
    behaviour: mode.auto.narrow-allow-kept
    cite: settings-reference § autoMode.classifyAllShell
    tier: documented
    since: 2.1.193
    settings:
      user:
        other: {autoMode: {classifyAllShell: true}}
      project:
        allow: [Bash(npm test)]
    mode: auto
    probes:
      suspended: {bash: npm test, expect: ask}
      control-other-mode: {bash: npm test, mode: default, expect: allow}
      control: {bash: npm test, settings: {user: null}, expect: allow}

  - id: auto-mode-prompts-for-the-first-outside-read
    behaviour: mode.auto.first-outside-read
    cite: permission-modes § First read outside the working directories
    tier: documented
    since: 2.1.257
    unconfirmed: Offline, the terminal reads the file with no prompt. The prompt may depend on a switch that the service sends.
    mode: auto
    interactive: true
    files: ['{outside}/notes.txt', notes.txt]
    probes:
      outside: {read: '{outside}/notes.txt', expect: ask}
      control: {read: notes.txt, expect: allow}
