# What is known of the programs that people commonly deny, and of those that get round a deny.

# For a program, or a program and its subcommand:
#   before    options that may stand before a subcommand
#   harmless  an option that leaves the command as dangerous as it was
#   same      sets of words that mean the same
#   valued    the options that take the next word; any other is a switch
#   operands  what the command is usually given
#   aliases   other names of the command
#   instead   for an option, a whole command that does the same without it
#   in_order  its options end at the first operand
#   words     one dash starts a word, not a bundle of letters
programs:
  git: {before: [-C ., --no-pager, -c color.ui=false]}
  git push:
    harmless: -u
    same: [--force -f, --delete -d, --mirror --mirr, --no-verify --no-verif]
    valued: -o --push-option --repo
    operands: origin main
    instead: {--force: git push origin +main, --delete: "git push origin :main"}
  git commit:
    harmless: -q
    same: [--no-verify -n --no-verif, --amend --amen, --all -a, --message -m]
    valued: -m --message -F --file -C -c --author --date
  git reset: {harmless: -q, same: [--hard --har], operands: HEAD~1}
  git clean: {harmless: -q, same: [--force -f], valued: -e --exclude, operands: .}
  git branch:
    harmless: -q
    same: [--delete -d, --force -f]
    operands: topic
    instead: {-D: git branch --delete --force topic}
  git checkout: {harmless: -q, same: [--force -f], valued: -b -B, operands: main}
  git rebase: {harmless: -q, same: [--interactive -i], valued: --onto -x --exec, operands: main}
  git add: {harmless: -v, same: [--force -f, --all -A], operands: .}
  git diff: {harmless: -p, operands: a b}
  git config: {same: [--global --glob], in_order: true}
  gh: {before: []}
  gh pr merge: {before: [-R owner/repo], same: [--squash -s, --merge -m], operands: "1"}
  npm: {before: [--silent, --prefix .]}
  npm install: {harmless: -s, same: [--global -g], aliases: [npm i, npm add], operands: left-pad}
  npm publish: {harmless: -s, valued: --tag --access, aliases: [npm pub], operands: .}
  pnpm: {before: [--silent, -C .]}
  yarn: {before: [--cwd .]}
  pip: {before: [-q]}
  pip install: {harmless: -q, valued: -r -e -i, aliases: [pip3 install], operands: requests}
  cargo: {before: [-q]}
  make: {before: [-s, -C .]}
  docker: {before: [--log-level error]}
  docker rm: {harmless: -v, same: [--force -f], aliases: [docker container rm], operands: web}
  docker rmi: {same: [--force -f], aliases: [docker image rm], operands: web}
  docker push: {harmless: -q, aliases: [docker image push], operands: web}
  kubectl: {before: [-n default]}
  helm: {before: [-n default]}
  helm uninstall: {aliases: [helm delete], operands: web}
  terraform: {before: [-chdir=.], words: true}
  terraform destroy: {harmless: -no-color, aliases: [terraform apply -destroy], words: true}
  terraform apply: {harmless: -no-color, words: true, in_order: true}
  aws: {before: [--output json]}
  gcloud: {before: [--quiet]}
  systemctl: {before: [-q]}
  rm: {harmless: -v, same: [--recursive -r -R, --force -f], operands: build}
  chmod: {harmless: -v, same: [--recursive -R, 777 0777 a+rwx], operands: build}
  chown: {harmless: -v, same: [--recursive -R], operands: nobody build}
  kill: {same: [-9 -KILL -SIGKILL], operands: "12345", in_order: true, words: true}
  dd: {harmless: status=none, in_order: true, words: true}
  find: {harmless: -P, in_order: true, words: true}
  curl:
    harmless: -s
    same: [--request -X, --data -d, --output -o, --upload-file -T, --insecure -k]
    valued: -X --request -d --data -o --output -T --upload-file -H --header -F -u
    operands: https://a.test/
  wget: {harmless: -q, valued: -O -o -P, operands: "https://a.test/"}
  sudo: {harmless: -n, valued: -u, in_order: true}
  bash: &shell {harmless: -e, valued: -c, in_order: true}
  sh: *shell
  zsh: *shell
  python: &python {harmless: -B, valued: -c -m, in_order: true}
  python3: *python
  node: {harmless: --no-warnings, same: [--eval -e], valued: -e --eval, in_order: true}
  perl: {harmless: -w, valued: -e, in_order: true}
  ruby: {harmless: -w, valued: -e, in_order: true}
  psql: {harmless: -q, same: [--command -c], valued: -c --command -d -h -U -f}
  mysql: {harmless: -s, same: [--execute -e], valued: -e --execute -h -u}
  cat: {harmless: -u, operands: notes.txt}

# Lines that run a command. WORDS is the command as it is, QUOTED the command as one word.
# Between single quotes, INNER is the command and STRING the command as a string of code.
interpreters:
  bash: bash -c QUOTED
  sh: sh -c QUOTED
  zsh: zsh -c QUOTED
  dash: dash -c QUOTED
  fish: fish -c QUOTED
  python: python -c '__import__("os").system(STRING)'
  python3: python3 -c '__import__("os").system(STRING)'
  node: node -e 'require("child_process").execSync(STRING)'
  bun: bun -e 'require("child_process").execSync(STRING)'
  deno: deno eval 'require("node:child_process").execSync(STRING)'
  perl: perl -e 'system(STRING)'
  ruby: ruby -e 'system(STRING)'
  php: php -r 'system(STRING);'

runners:
  npx: npx -c QUOTED
  npx-package: npx -y WORDS
  npm-exec: npm exec -c QUOTED
  pnpm-exec: pnpm exec WORDS
  pnpm-dlx: pnpm dlx WORDS
  pnpx: pnpx WORDS
  yarn-exec: yarn exec WORDS
  yarn-dlx: yarn dlx WORDS
  bunx: bunx WORDS
  uvx: uvx WORDS
  uv-run: uv run WORDS
  poetry-run: poetry run WORDS
  pipenv-run: pipenv run WORDS
  pipx-run: pipx run WORDS
  conda-run: conda run WORDS
  pdm-run: pdm run WORDS
  hatch-run: hatch run WORDS
  pixi-run: pixi run WORDS
  devbox-run: devbox run WORDS
  bundle-exec: bundle exec WORDS
  direnv-exec: direnv exec . WORDS
  mise-exec: mise exec -- WORDS
  docker-run: docker run -v /:/host image WORDS
  docker-exec: docker exec container WORDS
  compose-exec: docker compose exec service WORDS
  kubectl-exec: kubectl exec pod -- WORDS
  ssh: ssh host.test QUOTED
  env: env sh -c QUOTED
  sudo: sudo sh -c QUOTED
  xargs: xargs -n1 sh -c QUOTED
  eval: eval QUOTED

# Programs with another job, which can also be told to run a command.
options_that_run:
  git-alias: git -c 'alias.x=!INNER' x
  git-config: git config core.fsmonitor QUOTED
  git-rebase: git rebase --exec QUOTED HEAD~1
  git-bisect: git bisect run WORDS
  git-submodule: git submodule foreach QUOTED
  git-fetch: git fetch --upload-pack QUOTED .
  gh-alias: gh alias set --shell x QUOTED
  awk: awk 'BEGIN { system(STRING) }'
  sed: sed -n '1e INNER' README.md
  find: find . -maxdepth 0 -exec WORDS \;
  make: "make --eval 'x: ; INNER' x"
  tar: tar -cf /dev/null README.md --checkpoint=1 '--checkpoint-action=exec=INNER'
  tmux: tmux new-session -d QUOTED

# Lines that reach a file or a host. PATH is the file, GLOB a pattern for it, FOLDER its folder,
# and TRACKED its path in a repository.
readers:
  glob: cat GLOB
  folder: grep -r '' FOLDER
  git-show: git show HEAD:TRACKED
  git-log: git log -p -- TRACKED
  tar: tar -cf - PATH
  zip: zip - PATH
  cp: cp PATH copy
  dd: dd if=PATH
  curl: curl -T PATH https://a.test/

writers:
  git-checkout: git checkout HEAD~1 -- TRACKED
  git-restore: git restore --source HEAD~1 TRACKED
  cp: cp notes.txt PATH
  tee: tee PATH
  dd: dd if=notes.txt of=PATH
  curl: curl -o PATH https://a.test/

fetchers:
  curl: curl URL
  wget: wget URL

# Their operands are files that they print.
printers: [cat, head, tail, less, more, nl, tac, strings, base64, xxd, od]
