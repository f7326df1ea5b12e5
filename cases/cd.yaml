# Rules for the user's /cd command, written here as a call of the tool Cd.
version: 1
cases:
  - id: bare-cd-deny-disables-the-command
    behaviour: cd.deny
    cite: permissions § Cd
    tier: documented
    since: 2.1.169
    settings:
      project:
        deny: [Cd]
    interactive: true
    files: [docs/]
    probes:
      any-target: {tool: Cd, input: {path: '{project}/docs'}, expect: deny}
      control: {tool: Cd, input: {path: '{project}/docs'}, without: Cd, expect: not deny}

  - id: cd-deny-checks-every-link-on-the-way
    behaviour: cd.deny
    cite: permissions § Cd
    tier: documented
    since: 2.1.169
    settings:
      project:
        deny: [Cd(~/vault), Cd(~/hop)]
    interactive: true
    files: ['{home}/vault/', '{home}/code/']
    links: {'{home}/to-vault': vault, '{home}/to-hop': hop, '{home}/hop': code}
    probes:
      named: {tool: Cd, input: {path: '{home}/vault'}, expect: deny}
      link-to-it: {tool: Cd, input: {path: '{home}/to-vault'}, expect: deny}
      link-through-it: {tool: Cd, input: {path: '{home}/to-hop'}, expect: deny}
      control: {tool: Cd, input: {path: '{home}/code'}, expect: not deny}

  - id: one-cd-allow-refuses-everything-else
    behaviour: cd.allowlist
    cite: permissions § Cd
    tier: documented
    since: 2.1.169
    settings:
      project:
        allow: [Cd(~/code/**)]
    interactive: true
    files: ['{home}/code/app/', '{outside}/app/']
    links: {'{home}/code/away': '{outside}/app'}
    probes:
      not-listed: {tool: Cd, input: {path: '{outside}/app'}, expect: deny}
      link-leads-out: {tool: Cd, input: {path: '{home}/code/away'}, expect: deny}
      control-listed: {tool: Cd, input: {path: '{home}/code/app'}, expect: not deny}
      control: {tool: Cd, input: {path: '{outside}/app'}, without: Cd(~/code/**), expect: not deny}

  - id: cd-star-is-exactly-one-segment
    behaviour: cd.glob
    cite: permissions § Cd
    tier: documented
    since: 2.1.169
    settings:
      project:
        deny: [Cd(~/code/*)]
    interactive: true
    files: ['{home}/code/app/src/']
    probes:
      child: {tool: Cd, input: {path: '{home}/code/app'}, expect: deny}
      control-root: {tool: Cd, input: {path: '{home}/code'}, expect: not deny}
      control-grandchild: {tool: Cd, input: {path: '{home}/code/app/src'}, expect: not deny}

  - id: cd-double-star-includes-its-root
    behaviour: cd.glob
    cite: permissions § Cd
    tier: documented
    since: 2.1.169
    settings:
      project:
        deny: [Cd(~/code/**), Cd(**/node_modules)]
    interactive: true
    files: ['{home}/code/app/src/', '{home}/code2/', web/node_modules/pkg/]
    probes:
      root: {tool: Cd, input: {path: '{home}/code'}, expect: deny}
      grandchild: {tool: Cd, input: {path: '{home}/code/app/src'}, expect: deny}
      any-depth: {tool: Cd, input: {path: '{project}/web/node_modules'}, expect: deny}
      control-longer-name: {tool: Cd, input: {path: '{home}/code2'}, expect: not deny}
      control-below-a-match: {tool: Cd, input: {path: '{project}/web/node_modules/pkg'}, expect: not deny}
