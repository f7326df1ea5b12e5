"""The options with which a program is still read-only, found by trying each of its manual's."""

from permspec.reference.bash.options import Options

PROGRAM_OPTIONS = {
    "sort": Options(
        "-bcdfghimnrsuzCMRV --check --dictionary-order --general-numeric-sort --help "
        "--human-numeric-sort --ignore-case --ignore-leading-blanks --ignore-nonprinting --merge "
        "--month-sort --numeric-sort --random-sort --reverse --stable --unique --version "
        "--version-sort --zero-terminated",
        "-ktS --buffer-size --field-separator --key --sort",
        "--batch-size --parallel",
    ),
    "file": Options(
        "-bchiklnprsvL0 --brief --mime --mime-type --mime-encoding --help --version --dereference "
        "--no-dereference --keep-going",
        "-F",
    ),
    "base64": Options("-dhD --decode --help --ignore-garbage --version", "-i", "-bw --wrap"),
    "ps": Options(
        "-acdefjlmwyAFHLNTV --deselect --forest --headers --help --info --no-headers --version",
        "-gnpqstuCGU --pid --quick-pid --sid --sort --tty --user",
        "--width",
    ),
    "pgrep": Options(
        "-acfilnovwxLV --count --exact --full --help --ignore-case --inverse --lightweight "
        "--list-full --list-name --logpidfile --newest --oldest --version",
        "-dgrstuFGOPU --delimiter --euid --group --ns --nslist --older --parent --pgroup "
        "--pidfile --runstates --session --terminal --uid",
    ),
    "ss": Options(
        "-abdehilmnopstuwxzEHMOSVZ046 --all --bpf --cgroup --context --contexts --dccp --events "
        "--extended --help --inet-sockopt --info --ipv4 --ipv6 --listening --memory --mptcp "
        "--no-header --numeric --oneline --options --packet --processes --raw --sctp --summary "
        "--tcp --tipc --tipcinfo --tos --udp --unix --version --vsock",
        "-fA --family --query --socket",
    ),
    "rg": Options(
        "-achilnoquvwFHLS --column --count --debug --files-with-matches --files-without-match "
        "--fixed-strings --follow --heading --help --hidden --ignore-case --invert-match --json "
        "--line-number --no-heading --no-ignore --only-matching --quiet --smart-case --stats "
        "--text --type-list --version --word-regexp",
        "-efgtT --color --glob --regexp --type --type-not",
        "-dmABC --after-context --before-context --context --max-count --max-depth",
    ),
    "grep": Options(
        "-abchilnoqrsuvwxzEFGHILPRTUVZ --basic-regexp --binary --byte-offset --count "
        "--dereference-recursive --extended-regexp --files-with-matches --files-without-match "
        "--fixed-strings --help --ignore-case --initial-tab --invert-match --line-buffered "
        "--line-number --line-regexp --no-filename --no-group-separator --no-ignore-case "
        "--no-messages --null --null-data --only-matching --perl-regexp --quiet --recursive "
        "--silent --text --version --with-filename --word-regexp",
        "-defD --binary-files --color --colour --devices --directories --exclude --exclude-dir "
        "--exclude-from --file --group-separator --include --label --regexp",
        "-mABC --after-context --before-context --context --max-count",
    ),
    "tree": Options(
        "-acdfghilnpqrstuvxACDFJNQSUX --device --dirsfirst --du --fflinks --filesfirst --fromfile "
        "--gitignore --help --ignore-case --info --inodes --matchdirs --metafirst --nolinks "
        "--noreport --prune --si --version",
        "-HIPT --charset --gitfile --hintro --houtro --infofile --sort --timefmt",
        "-L --filelimit",
    ),
    "date": Options(
        "-uIR --debug --help --rfc-email --universal --utc --version",
        "-dr --date --reference --rfc-3339 --iso-8601",
    ),
    "hostname": Options(
        "-adfhisvAIV --alias --all-fqdns --all-ip-addresses --domain --fqdn --help --ip-address "
        "--long --short --version"
    ),
    "sha256sum": Options(
        "-bctwz --binary --check --help --ignore-missing --quiet --status --strict --tag --text "
        "--version --warn --zero"
    ),
    "which": Options("-apsvwV --all"),
    "man": Options("-adfhkw --all --apropos --whatis", "-sS"),
    "netstat": Options("-agilmnrsvL", "-fI"),
    "xargs": Options("-rtx0", "-dI", "-nLP"),
    "tput": Options("-xV", "-T"),
    "fd": Options(
        "-aghipqsFHILV01 --absolute-path --case-sensitive --fixed-strings --follow --full-path "
        "--glob --help --hidden --ignore-case --no-ignore --no-ignore-parent --no-ignore-vcs "
        "--one-file-system --print0 --prune --quiet --regex --show-errors --strip-cwd-prefix "
        "--version",
        "-ceotES --base-directory --changed-before --changed-within --color --exclude --extension "
        "--ignore-file --owner --path-separator --search-path --size --type",
        "-dj --batch-size --exact-depth --max-depth --max-results --min-depth --threads",
    ),
    "lsof": Options("-abghilnorstvxCEFHKLNOPQRSTUVX", "-cdekpuA"),
    "help": Options("-d"),
    "docker logs": Options("-ft --details --follow --timestamps", "-n --since --tail --until"),
    "docker inspect": Options("-s --size", "-f --format --type"),
}

SAME_OPTIONS = {
    "egrep": "grep",
    "fgrep": "grep",
    "fdfind": "fd",
    "sha1sum": "sha256sum",
    "md5sum": "sha256sum",
}
