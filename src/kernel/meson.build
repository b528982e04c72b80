# A fused multiply-add would make results depend on the instruction set.
same_everywhere = compiler.first_supported_argument('-ffp-contract=off', '/clang:-ffp-contract=off')
mingw = host_machine.system() == 'windows' and compiler.get_id() == 'gcc'

paths = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  if mingw
    # It aligns the stack to only 16 bytes, yet stores wider vectors there as if they were aligned.
    avx2 += '-Wa,-muse-unaligned-vector-move'
  endif
  paths += {'avx2': avx2, 'avx512': avx2 + ['-mavx512f', '-mavx512bw', '-mavx512vl']}
endif

path_sources = [
  ['path.c', 'deal.c'],
  ['hands/score.c', 'hands/omaha.c', 'hands/badugi.c', 'hands/wild.c'],
  ['equity/pots.c', 'equity/walk.c', 'equity/preflop.c', 'equity/sample.c'],
  ['equity/types.c', 'equity/sweep.c', 'equity/opponents.c', 'equity/square.c'],
  ['equity/omaha.c'],
]
# Only the objects are used: to make an archive, Meson needs `rm` on the PATH.
path_objects = []
foreach name, flags : paths
  library = static_library(
    name,
    path_sources,
    c_args: flags + same_everywhere + ['-DPATH=' + name],
    gnu_symbol_visibility: 'hidden',
    pic: true,
    build_by_default: false,
  )
  path_objects += library.extract_all_objects(recursive: false)
endforeach

python.extension_module(
  '_native',
  [
    'cpu.c',
    ['hands/ranking.c', 'hands/two_cards.c', 'hands/text.c', 'hands/indexer.c'],
    ['hands/census.c', 'hands/omaha_census.c'],
    ['equity/choices.c', 'equity/known.c'],
    ['python/module.c', 'python/strength.c', 'python/hands_module.c', 'python/indexer_module.c'],
    ['python/equity_module.c', 'python/two_cards_module.c', 'python/known_module.c'],
  ],
  c_args: same_everywhere + ['-DVERSION="@0@"'.format(meson.project_version())],
  objects: path_objects,
  link_args: mingw ? ['-static'] : [], # Python would not find the compiler's DLLs
  limited_api: '3.11',
  subdir: 'pokerhands/_kernel',
  install: true,
)
