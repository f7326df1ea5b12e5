# The PowerShell tool: what the release does where the documentation is silent.
version: 1
cases:
  - id: powershell-allow-needs-literal-arguments
    behaviour: powershell.compound
    cite: permissions § PowerShell
    tier: observed
    settings: {user: {allow: [PowerShell(frob *)]}}
    probes:
      variable: {powershell: frob $v, expect: ask}
      in-quotes: {powershell: frob "a $v", expect: ask}
      splat: {powershell: frob @v, expect: ask}
      redirect: {powershell: frob > out.txt, expect: ask}
      call-operator: {powershell: '& frob', expect: ask}
      and-chain: {powershell: frob && frob, expect: ask}
      control: {powershell: frob '$v', expect: allow}
      control-discarded: {powershell: frob > $null, expect: allow}
      control-filtered: {powershell: frob | Select-Object -First 1, expect: allow}

  - id: powershell-deny-sees-through-spellings
    behaviour: powershell.compound
    cite: permissions § PowerShell
    tier: observed
    settings: {user: {allow: [PowerShell(frob *)], deny: [PowerShell(zork *)]}}
    probes:
      quoted-call: {powershell: "& 'zork' a", expect: deny}
      extension: {powershell: zork.exe a, expect: deny}
      escape: {powershell: z`ork, expect: deny}
      assignment: {powershell: $a = zork, expect: deny}
      block: {powershell: 'if ($true) { zork }', expect: deny}
      subexpression: {powershell: frob "$(zork)", expect: deny}
      control: {powershell: frob 'zork; zork', expect: allow}

  - id: powershell-reads-only-plain-paths-unasked
    behaviour: powershell.shape
    cite: permissions § PowerShell
    tier: observed
    files: [a.txt, src/b.txt, .env, '{outside}/o.txt']
    probes:
      backing-out: {powershell: Get-Content src/../a.txt, expect: ask}
      attached-path: {powershell: 'Get-Content -Path:{outside}/o.txt', expect: ask}
      wildcard: {powershell: Get-Content *.txt, expect: ask}
      provider: {powershell: 'ls env:', expect: ask}
      denied-file: {powershell: cat .env, settings: {user: {allow: [PowerShell], deny: [Read(.env)]}}, expect: deny}
      control: {powershell: Get-Content src//b.txt, expect: allow}
      control-git: {powershell: git status, expect: allow}
