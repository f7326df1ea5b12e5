# Copy to .github/workflows/claude-code-release.yml. Replace OWNER/permspec@REF with the repository
# that holds permspec and a commit of it, and IN_USE with the release that your team runs.
name: claude-code-release

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  IN_USE: 2.1.358

jobs:
  newest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Your own cases on the newest release. This step also sets up bubblewrap for the next.
      - uses: OWNER/permspec@REF
        with:
          engine: claude-code@latest
          arguments: --cases permissions.yaml
      - name: What changes under our settings
        if: ${{ !cancelled() }}
        shell: bash
        # Indented, the result is a code block, in which no command is read as Markdown.
        run: |
          pipx install git+https://github.com/OWNER/permspec@REF
          echo >> "$GITHUB_STEP_SUMMARY"
          permspec diff "claude-code@$IN_USE" claude-code@latest --settings .claude/settings.json |
            sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v5
        if: ${{ failure() }}
        with:
          name: permspec-differences
          path: permspec-differences/
          if-no-files-found: ignore
