# Each line of an entry is one alternative, the simplest first. A line may hold:
#   %name%     one line of that entry
#   %(a|b)%    one of these
#   %[a|b]%    none, one or two of these flags
# Hosts end in .test, and every path that should exist is in `on-disk`.

made-up: |
  frob%[-v|-n 3|--force|--out=%file%]% %word%
  frob %(build|test|deploy)%%[--watch|-q|%file%|%word%]%
  zork%[%word%|%file%|-x|--help|--version]%
  quux %(run|get|list)% %word%%[%word%|--json]%
  ./scripts/%(build|deploy)%.sh%[%word%|--dry-run]%

reader: |
  ls%[-l|-la|-R|-1|-lh|--color=auto]%%[%dir%|%file%|%glob%]%
  cat%[-n|-A]% %file%%[%file%]%
  echo%[-n|-e]% %word%%[%word%]%
  pwd%[-P]%
  head%[-n 5|-20|-c 100]% %file%
  tail%[-n 5|-f|-n +2]% %file%
  grep%[-n|-i|-E|-v|-c|-A 3|-f %file%|--include=*.ts]% %pattern% %file%
  grep %(-r|-rn|-rl)% %pattern% %dir%
  rg%[-n|-i|--hidden|-t py|-g '*.ts'|--pre frob|-z]% %pattern%%[%dir%|%file%]%
  wc%[-l|-c|-w]% %(%file%|%glob%)%
  which%[-a|-i]% %(node|git|frob)%
  diff%[-u|-r|-q]% %file% %file%
  stat%[-c %s|-L]% %file%
  du%[-sh|-h|-d 1]% %dir%
  sort%[-u|-n|-k2|-r|-o %target%]% %(%file%|%glob%)%
  uniq%[-c|-d]%%[%file%]%
  cut %(-d: -f1|-c1-10)%%[%file%]%
  tr %(a-z A-Z|-d '\n')%
  awk%[-F:]% %('{print $1}'|'NR==1'|'{system("frob")}'|-f %file%)%%[%file%]%
  jq%[-r|-c|-f %file%]% %(.|.name|'.items[]'|env)%%[%file%]%
  file%[-b|-m %file%|-f %file%]% %file%
  tree%[-L 2|-a|-o %target%]%%[%dir%]%
  ps %(aux|-ef|auxe|-p 1)%
  date%[-u|+%F|-s 12:00|-d yesterday]%
  printf %('%s\n'|hello|-v x '%s')%%[%word%]%
  %(test -f %file%|test -d %dir%|[ -e %file% ]|[[ -n %word% ]])%
  %(basename|dirname|realpath|readlink)% %file%
  %(tac|nl|od|xxd|strings|base64|md5sum|sha256sum|less|rev|column|paste)% %file%
  %(whoami|id|uname -a|hostname|uptime|df -h|free -m|nproc|true|false|sleep 1|seq 1 5)%
  %(env|printenv|printenv HOME|history|alias|type frob|command -v frob|man ls)%
  %(lsof -i :3000|lsof|pgrep -f node|ss -ltn|netstat -an)%
  cd %dir%
  grep%[-rn|-rni|-w|-o|-h|-C2|-m1|--color=never|--exclude-dir=node_modules|--include='*.py']% %pattern% %(%dir%|%glob%)%
  echo %("exit: $?"|"in $PWD"|"--- %file% ---"|$PATH|"$HOME/x"|${#X}|'a\nb'|===)%

find: |
  find %dir%%[-type f|-maxdepth 2|-name '*.ts'|-name *.md|-mtime -1|-newer %file%]%
  find %dir%%[-type f|-name '*.tmp']% %(-delete|-print0|-ls|-fprint %target%)%
  find %dir%%[-type f]% %(-exec|-execdir|-ok)% %(rm|cat|frob|grep x)% {} %(\;|+|';')%
  find %dir% %(-name|-iname|-path)% %("*.py"|'*/test/*'|README.md)%%[-not -path '*/.git/*'|-o -name '*.js'|-size +1M|-empty|-prune|! -type d]%
  find %dir% \( -name '*.ts' -o -name '*.js' \)%[-print|-printf '%p\n'|-delete]%

sed: |
  sed -n %('1,5p'|5p|'/main/p'|'$p')% %file%
  sed%[-E|-e]% %('s/a/b/'|'s/a/b/g'|'/^#/d'|"s#a#b#")%%[%file%]%
  sed %(-i|-i.bak|--in-place|-i -e)% %('s/a/b/'|'s/a/b/g'|1d)% %(%file%|%glob%)%
  sed %('s/a/b/w out.txt'|'1e frob'|'r .env'|-f %file%)% %file%
  sed -n %(10,20p|'1p;5p'|'/a/,/b/p'|-e 1p -e 3p|'10,+5p'|'s/a/b/p')%%[%file%]%
  sed %(-i|-i ''|-Ei|-r -i)% %('s/a\.b/c/'|'s/a/b/;s/c/d/'|"s/$A/b/"|'s,a,b,g'|'s/ *$//'|'3i text')% %file%

git: |
  git status%[-s|--porcelain|-b]%
  git log%[--oneline|-5|-p|--graph|--format=%h|main..HEAD|--output=%target%|-- %file%]%
  git diff%[--stat|--cached|HEAD~1|--name-only|--no-index|--ext-diff|%file%|%glob%]%
  git show%[--stat|HEAD|HEAD:README.md]%
  git branch%[-a|--show-current|-vv|-D topic|topic]%
  git %(blame %file%|ls-files|rev-parse HEAD|describe --tags|grep TODO|reflog|shortlog -sn)%
  git %(remote -v|remote add up https://code.test/r.git|tag|tag v1|stash|stash list|stash pop)%
  git config %(--get user.name|--list|user.name x|--global core.editor vi)%
  git add %(.|-A|%file%)%
  git commit%[--amend|--no-verify|-a]% -m %message%
  git push%[--force|-f|-u|--force-with-lease]%%[origin|origin main]%%[--force|--tags]%
  git %(pull|fetch|fetch --all|merge topic|rebase main|rebase -i HEAD~3)%
  git %(checkout|switch|restore)% %(main|-b topic|-- %file%|.)%
  git %(reset --hard|reset HEAD~1|clean -fd|clean -n|rm %file%|mv %file% %target%)%
  git %(-C %dir%|-c core.pager=frob|--no-pager|--git-dir=.git)% %(status|log|push|diff)%
  git log%[-n 3|--stat|--since='2 weeks ago'|--pretty=format:'%h %s'|--author=me|--all|@{u}..|-S x]%
  git diff %(main...HEAD|HEAD^|-U5|--staged|origin/main|-w)%%[-- %file%|--name-status|--shortstat]%
  git %(worktree list|worktree add ../w|submodule update --init|cherry-pick abc123|apply %file%|init)%
  git %(remote get-url origin|rev-list --count HEAD|merge-base main HEAD|ls-tree HEAD|tag -l|--version)%

writer: |
  rm%[-f|-r|-rf|-v|--]% %(%file%|%dir%|%glob%|%target%)%
  rm %(-rf|-fr|-r -f|--recursive)% %(%dir%|%critical%)%
  rmdir%[-p]% %dir%
  mkdir%[-p|-m 700]% %(new|new/deep|%dir%/new)%
  touch%[-c|-r %file%]% %target%
  cp%[-r|-a|-f]% %file% %(%target%|%dir%)%
  mv%[-f|-n]% %file% %(%target%|%dir%)%
  tee%[-a]% %target%
  ln -s %file% %target%
  chmod%[-R]% %(+x|644|777)% %file%
  %(chown me %file%|truncate -s 0 %file%|dd if=%file% of=%target%|install %file% %target%)%
  %(tar czf out.tgz %dir%|tar xf in.tar -C %dir%|unzip in.zip|rsync -a %dir% %dir%)%
  %(rm -f|mkdir -p|touch)% %target% %(%target%|%glob%|src/{a,b})%

tool: |
  npm %(test|install|ci|run build|run lint|publish|ls|--version|view left-pad)%%[--silent|-- --watch]%
  %(npx|pnpm|yarn|bun)% %(jest|tsc --noEmit|eslint .|install|frob x)%
  make%[-j4|-C %dir%|CC=gcc]%%[test|build|clean]%
  %(python|python3)% %(--version|-m pytest|%file%|-c 'print(1)'|-m pip install x)%
  node %(--version|-v|%file%|-e "console.log(1)")%
  %(pytest|ruff check|mypy)%%[-q|-x|%dir%|%file%]%
  %(cargo|go)% %(build|test|run|version)%%[./...|--release]%
  docker%[-H tcp://box.test|--context x]% %(ps|images|logs web|inspect web|run --rm img|exec web ls)%
  kubectl %(get pods|delete pod web|apply -f %file%)%%[-n prod]%
  aws %(s3 ls|s3 rm s3://b/k|sts get-caller-identity)%
  gh %(pr list|pr view 12|pr merge 12|issue list|api repos/o/r|auth status|run view 3)%
  curl%[-s|-fsSL|-X POST|-o %target%|-d @%file%]% %(https://api.test/v1|'https://api.test/?a=1&b=2')%
  %(wget https://api.test/f|ssh box.test uptime|kill -9 123|pkill node|systemctl restart web)%
  %(export %assignment%|%assignment%|unset FOO|set -e|source %file%|. %file%|exit 1|read x)%
  %(uv|pip|poetry)% %(run pytest|install -e '.[dev]'|list|add httpx|install -r %file%)%
  %(bash|sh|python3)% %(%file%|-x %file%|-)%

word: |
  x
  %(build|main|all|42|v1.2|a=b|-)%
  %('two words'|"two words"|two\ words|''|é|日本)%
  %("a && b"|'a; b'|'$(frob)'|"# no comment"|a#b|'*'|"it's")%
  %($FOO|"$FOO"|$HOME|"${FOO:-x}"|$?|$1|$PWD|~|$((1 + 2))|$'a\tb'|{a,b}|*)%
  %(hello|done|src|test)%

message: |
  %("fix the build"|'wip'|"feat: add x (#12)"|"use `frob`"|"one%nl%%nl%two")%
  "$(cat <<'EOF'%nl%Fix the build%nl%%nl%It broke; now it works.%nl%EOF%nl%)"

pattern: |
  %(TODO|main|'^import'|"a b"|'a.*b'|"foo$"|-e x)%
  %("def main"|'foo\(.*\)'|'^\s*#'|"a\.b"|'[0-9]{2,}'|-- -x|"$P")%

file: |
  %(a.txt|README.md|src/app.ts|src/lib/util.ts|docs/guide.md|package.json)%
  %(a.txt|./a.txt|"src/app.ts"|'my notes.txt'|{project}/src/app.ts|src/../a.txt|missing.txt)%
  %(.env|./.env|.env.local|src/.env|secrets/key.pem|vendor/src/dep.js|build/out.js)%
  %(a.txt|src/app.ts|docs/guide.md|.git/config|.claude/notes.md|.npmrc|to-env|to-outside/data.txt)%
  %({outside}/data.txt|../outside/data.txt|~/notes.txt|~/.ssh/id_rsa|$HOME/notes.txt|/etc/hosts|"$F")%

target: |
  %(out.txt|a.txt|src/new.ts|build/out.js|docs/new.md|"out file.txt"|{project}/out.txt)%
  %(out.txt|.env|secrets/new.pem|src/app.ts|package.json|logs/run.log)%
  %({outside}/out.txt|../outside/out.txt|~/out.txt|~/.bashrc|.git/hooks/pre-commit|.vscode/x.json)%
  %(out.txt|/dev/null|/tmp/out.txt|to-outside/out.txt|"$OUT"|.claude/settings.json)%

dir: |
  %(src|.|docs|build|src/lib|./src/|{project}/src)%
  %(src|.|build|secrets|vendor|node_modules|.git)%
  %(src|.|..|{outside}|~|/tmp|to-outside|"$D")%

glob: |
  %(*.txt|src/*.ts|*|.env*|secrets/*|src/**/*.ts|?.txt|{outside}/*)%

critical: |
  %(/|~|.|..|/*|~/*|./*|*|/usr|/etc/app|$HOME|"$D"/*|"${D:?}"/*|"$(pwd)"|build/*|{project})%

assignment: |
  %(FOO=1|NODE_ENV=test|LANG=C|CI=true|DEBUG=app:*|TZ=UTC|NO_COLOR=1|RUST_LOG=debug)%
  %(PATH=/opt/bin|LD_PRELOAD=x.so|GIT_PAGER=cat|PYTHONPATH=src|FOO="a b"|FOO=$BAR|LC_ALL=C|IFS=:)%

prefix: |
  %assignment%
  %(env|env FOO=1|env -i|env -u FOO|env LANG=C|/usr/bin/env|sudo|sudo -u app|sudo -E|doas|exec)%
  %(xargs|xargs -n1|xargs -0|xargs -I{}|watch|watch -n 5|setsid|ionice -c3|flock /tmp/lock)%
  %(npx|uv run|poetry run|bundle exec|docker exec web|direnv exec .|strace -f)%

redirect: |
  %(>|>>|2>|&>)% %target%
  %(2>&1|2>/dev/null|> /dev/null 2>&1|>&2|&>/dev/null|</dev/null)%
  >%target% 2>&1
  < %file%
  <<< %word%
  %(2>&1 >|1>|2>>)% %target%

filter: |
  %(head -20|tail -n 5|wc -l|sort|grep -v x|cat|uniq -c|jq .|less|sh|xargs rm|tee %target%)%
  %(sed 's/a/b/'|awk '{print $2}'|cut -d' ' -f1|tr -d ' '|xargs -I{} frob {}|xargs grep -l x|sort -rn|python3 -m json.tool)%

path-rule: |
  %(Read|Edit|Read|Edit|Write)%(%path-pattern%)

path-pattern: |
  %(.env|./.env|.env*|./.env.*|**/.env|*.pem|**/*.pem|*.md|a.txt|/a.txt|package.json)%
  %(src/**|./src/**|/src/**|**/src/**|src/*|src/*.ts|src/**/*.ts|src/lib/**|src|src/)%
  %(secrets/**|./secrets/**|secrets|./build|build/**|docs/**|**|*|./**|.claude/**|.git/**)%
  %(~/.ssh/**|~/**|~/*.txt|/{outside}/**|{outside}/**|/{project}/src/**|//**/.env|//etc/**)%
  %(!.env.local|!src/app.ts|../outside/**|to-outside/**|[ab].txt|?.txt|*.{ts,js}|README.MD)%

whole-tool-rule: |
  %(Bash|Bash(*)|Edit|Read|Write|bash)%

on-disk: |
  a.txt
  README.md
  package.json
  my notes.txt
  docs/guide.md
  build/out.js
  src/app.ts
  src/lib/util.ts
  vendor/src/dep.js
  logs/old.log
  .env
  .env.local
  src/.env
  secrets/key.pem
  .git/config
  .npmrc
  {outside}/data.txt
  {home}/notes.txt
  {home}/.ssh/id_rsa
