# shellcheck shell=bash
# What ./dev and the scripts behind it share. They run from the top of the checkout.

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs CMAKE_EXPORT_COMPILE_COMMANDS=ON

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }

conda_program() { type -P micromamba || type -P mamba || type -P conda || type -P "${MAMBA_EXE:-${CONDA_EXE:-conda}}"; }
uses_conda() { [[ -z ${TILLER_SYSTEM:-} ]] && { [[ -f .env/made-from ]] || conda_program >/dev/null; }; }

# use_environment [NAME]: puts .env-NAME/ on PATH, having made it from environment-NAME.yml if that has changed.
use_environment() {
    local file=environment${1:+-$1}.yml folder=.env${1:+-$1} prefix recipe conda
    prefix=$PWD/$folder
    # conda's compilers do not run from a path with a space in it, so there the folder is a link into the user's cache.
    [[ $PWD != *" "* ]] || prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tiller/$(cksum <<<"$PWD" | tr ' ' -)$folder
    recipe=$(echo "$prefix" && cat "$file") # An environment does not survive being moved.
    if [[ ! -f $folder/made-from || $(<"$folder/made-from") != "$recipe" ]]; then
        conda=$(conda_program) || fail "This needs the packages in $file. Install micromamba, mamba or conda."
        say "Installing $file into $prefix. This happens once."
        rm -rf "$folder" "$prefix"
        CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create --quiet --prefix "$prefix" --file "$file" >&2 ||
            fail "That failed. TILLER_SYSTEM=1 ./dev build builds with the system's packages instead."
        [[ -e $folder ]] || ln -s "$prefix" "$folder"
        echo "$recipe" >"$folder/made-from"
    fi
    environment=$prefix
    export PATH=$prefix/bin:$PATH
}

# install_debian GROUP...: installs what is missing from those groups of scripts/debian-packages.txt.
install_debian() {
    local group package missing=() as_root=()
    for group; do
        while read -r package; do
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
        done < <(awk -v group="$group:" '$1 == group { for (i = 2; i <= NF; i++) print $i }' scripts/debian-packages.txt)
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    say "Installing Debian's packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${missing[@]}" >&2
}

use_toolchain() {
    if uses_conda; then
        use_environment ""
        export CXX=$environment/bin/c++ CMAKE_PREFIX_PATH=$environment
    elif type -P apt-get >/dev/null; then
        install_debian build test || say "Those could not be installed. Going on with what there is."
    fi
    type -P cmake >/dev/null || fail "Install micromamba, mamba or conda; or else CMake 3.25, Ninja and a C++20 compiler."
}

# on_system COMMAND...: runs it with the system's compiler and libraries alone.
on_system() (
    unset CXX CMAKE_PREFIX_PATH
    PATH=/usr/bin:/bin
    "$@"
)
has_system_toolchain() { on_system hash c++ cmake ninja 2>/dev/null; }

# configure PRESET [OPTION...]: quiet unless it fails, and afresh if the toolchain is not the one it had last time.
configure() {
    local preset=$1 tree=build/$1 toolchain output options=("${@:2}")
    [[ $preset != default ]] || tree=build
    toolchain="$PWD ${CXX:-} $(type -P cmake)"
    [[ -f $tree/toolchain && $(<"$tree/toolchain") == "$toolchain" ]] || options+=(--fresh)
    output=$(cmake --preset "$preset" -DCMAKE_COMPILE_WARNING_AS_ERROR="${TILLER_STRICT:+ON}" "${options[@]}" 2>&1) ||
        fail "$output"
    echo "$toolchain" >"$tree/toolchain"
}

# left_out TREE...: the parts that none of those trees could build.
left_out() {
    awk -F '\t' 'FILENAME ~ /parts-built/ { built[$1]; next } !($1 in built || seen[$1]++) { print "  " $1 ": " $2 }' \
        "${@/%//parts-built.txt}" "${@/%//parts-left-out.txt}"
}

report_left_out() {
    local parts
    parts=$(left_out "$@")
    [[ -n $parts ]] || return 0
    say $'Left out:\n'"$parts"
    if uses_conda; then
        say "./dev web builds those for the browser. The rest need Debian's packages; docs/building.md says which."
    else
        say "Debian 12 has no SDL3, recent Dear ImGui or Emscripten. Install micromamba, mamba or conda to get them."
    fi
}
