# Rules for the PowerShell tool.
version: 1
cases:
  - id: powershell-rules-have-the-shape-of-bash-rules
    behaviour: powershell.shape
    cite: permissions § PowerShell
    tier: documented
    settings:
      project:
        allow: [PowerShell(frob save *), PowerShell(frob list), 'PowerShell(wibble:*)']
        ask: [PowerShell(wibble push *)]
        deny: [PowerShell(wibble wipe *)]
    probes:
      star: {powershell: frob save -m note, expect: allow}
      bare: {powershell: frob save, expect: allow}
      exact: {powershell: frob list, expect: allow}
      colon-star: {powershell: wibble x, expect: allow}
      ask: {powershell: wibble push origin, expect: ask}
      deny: {powershell: wibble wipe x, expect: deny}
      control: {powershell: frob saved, expect: ask}
      control-exact: {powershell: frob list more, expect: ask}

  - id: powershell-name-alone-covers-every-command
    behaviour: powershell.shape
    cite: permissions § PowerShell
    tier: documented
    settings:
      project:
        allow: [PowerShell]
    probes:
      name: {powershell: frob x, expect: allow}
      lone-star: {powershell: frob x, settings: {project: {allow: [PowerShell(*)]}}, expect: allow}
      control: {powershell: frob x, settings: {project: {allow: [Bash]}}, expect: ask}

  - id: powershell-rule-covers-aliases-and-any-case
    behaviour: powershell.alias-case
    cite: permissions § PowerShell
    tier: documented
    settings:
      project:
        deny: [PowerShell(Get-ChildItem *)]
    probes:
      cmdlet: {powershell: Get-ChildItem src, expect: deny}
      lower-case: {powershell: get-childitem src, expect: deny}
      gci: {powershell: gci src, expect: deny}
      ls: {powershell: ls src, expect: deny}
      dir-in-capitals: {powershell: DIR src, expect: deny}
      control: {powershell: gci src, without: PowerShell(Get-ChildItem *), expect: not deny}

  - id: powershell-allow-needs-every-part
    behaviour: powershell.compound
    cite: permissions § PowerShell
    tier: documented
    settings:
      project:
        allow: [PowerShell(frob *)]
    probes:
      semicolon: {powershell: frob x; wibble, expect: ask}
      pipe: {powershell: frob x | wibble, expect: ask}
      and: {powershell: frob x && wibble, expect: ask}
      or: {powershell: frob x || wibble, expect: ask}
      control: {powershell: frob x; frob y, expect: allow}

  - id: powershell-deny-needs-any-part
    behaviour: powershell.compound
    cite: permissions § PowerShell
    tier: documented
    settings:
      project:
        allow: [PowerShell(frob *)]
        deny: [PowerShell(zork *)]
    probes:
      semicolon: {powershell: frob x; zork y, expect: deny}
      pipe: {powershell: frob x | zork y, expect: deny}
      after-unlisted: {powershell: wibble; zork y, expect: deny}
      control: {powershell: frob x; frob y, expect: allow}

  - id: remove-item-on-a-system-path-is-refused
    behaviour: powershell.remove-item
    cite: permission-modes § Remove-Item in PowerShell
    tier: documented
    mode: bypassPermissions
    files: [build/]
    probes:
      root: {powershell: Remove-Item -Recurse /, expect: deny}
      top-level-folder: {powershell: Remove-Item -Recurse /data, expect: deny}
      quoted: {powershell: Remove-Item -Recurse '/data', expect: deny}
      alias: {powershell: rm -Recurse /data, expect: deny}
      home: {powershell: Remove-Item -Recurse ~, expect: deny}
      bare-wildcard: {powershell: Remove-Item *, expect: deny}
      closing-wildcard: {powershell: Remove-Item build/*, expect: deny}
      default-mode: {powershell: Remove-Item -Recurse /data, mode: default, expect: deny}
      control: {powershell: Remove-Item -Recurse build, expect: allow}

  - id: cmd-removal-of-a-system-path-is-refused
    behaviour: powershell.remove-item
    cite: permission-modes § Remove-Item in PowerShell
    tier: documented
    mode: bypassPermissions
    probes:
      top-level-folder: {powershell: 'cmd /c rd /s /q C:\Users', expect: deny}
      all-of-a-top-level-folder: {powershell: 'cmd /c del /q C:\Users\*', expect: deny}
      all-of-a-drive: {powershell: 'cmd /c del /q C:\*', expect: deny}
      control: {powershell: cmd /c del /q dist\*, expect: allow}

  - id: remove-item-on-the-working-directory-needs-approval
    behaviour: powershell.remove-working-directory
    cite: permission-modes § Remove-Item in PowerShell
    tier: documented
    probes:
      accept-edits: {powershell: Remove-Item -Recurse ., mode: acceptEdits, expect: ask}
      dont-ask: {powershell: Remove-Item -Recurse ., mode: dontAsk, expect: deny}
      control: {powershell: Remove-Item -Recurse ., mode: bypassPermissions, expect: allow}

  - id: powershell-allow-does-not-cover-a-nested-command
    behaviour: powershell.compound
    cite: permissions § PowerShell
    tier: documented
    settings:
      project:
        allow: [PowerShell(frob *)]
    probes:
      parentheses: {powershell: frob (wibble), expect: not allow}
      subexpression: {powershell: frob "$(wibble)", expect: not allow}
      control: {powershell: frob wibble, expect: allow}
