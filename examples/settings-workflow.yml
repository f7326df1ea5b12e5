# Copy to .github/workflows/permissions.yml. Replace OWNER/permspec@REF with the repository that
# holds permspec and a commit of it. docs/policy.md explains each check.
name: permissions

on: pull_request

permissions:
  contents: read

jobs:
  loosens:
    runs-on: ubuntu-latest
    steps:
      # The checkout is the merge of the pull request, whose first parent is its base.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - uses: OWNER/permspec@REF
        with:
          before: HEAD^1

  holds:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
      - run: pipx install git+https://github.com/OWNER/permspec@REF
      - run: permspec lint .claude/settings.json --accept .claude/accepted.yaml --sarif > lint.sarif
      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() }}
        with:
          sarif_file: lint.sarif
      - uses: OWNER/permspec@REF
        if: ${{ !cancelled() }}
        with:
          engine: reference
          arguments: --cases permissions.yaml
