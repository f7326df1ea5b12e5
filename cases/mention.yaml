# Files that the user mentions with @. Allow means that the model is sent their contents.
version: 1
cases:
  - id: denied-file-is-not-attached
    behaviour: file.read-covers-attachments
    cite: permissions § What Read and Edit rules cover
    tier: documented
    settings: {project: {deny: [Read(.env), Read(secrets/**), Edit(a.txt)]}}
    files: [.env, secrets/key.pem, a.txt]
    probes:
      by-name: {mention: .env, expect: deny}
      in-a-folder: {mention: secrets/key.pem, expect: deny}
      in-bypass: {mention: .env, mode: bypassPermissions, expect: deny}
      control: {mention: a.txt, expect: allow}

  - id: link-to-a-denied-file-is-not-attached
    behaviour: symlink.attachment
    cite: permissions § Attachments through a symlink
    tier: documented
    settings: {project: {deny: [Read(.env), Read(hidden)]}}
    files: [.env, a.txt]
    links: {notes: .env, hidden: a.txt, plain: a.txt}
    probes:
      target-denied: {mention: notes, expect: deny}
      name-denied: {mention: hidden, expect: deny}
      control: {mention: plain, expect: allow}
