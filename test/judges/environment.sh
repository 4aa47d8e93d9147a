# shellcheck shell=bash
# Where the judges are installed. Sourced by the scripts beside it.
judges_source=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
export WGSLC_JUDGES=${WGSLC_JUDGES:-$HOME/.cache/wgslc/judges}
export HLSLC_HOME=${HLSLC_HOME:-$HOME/.cache/wgslc/hlslc}
export WGSLC_PYTHON=${WGSLC_PYTHON:-$HOME/.cache/wgslc/python}
export WGSLC_VULKAN_LAYERS=${WGSLC_VULKAN_LAYERS:-$HOME/.cache/wgslc/vulkan-layers}
export WGSLC_NODE=${WGSLC_NODE:-$HOME/.cache/wgslc/node}

# usage: judge MODULE [ARGUMENT...]
judge() {
  if [ ! -x "$WGSLC_PYTHON/bin/python" ]; then
    echo "the judges are not installed: run $judges_source/setup" >&2
    exit 2
  fi
  PYTHONPATH=$judges_source exec "$WGSLC_PYTHON/bin/python" -m "judge.$1" "${@:2}"
}
