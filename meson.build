project(
  'pokerhands',
  'c',
  version: '0.3.0',
  meson_version: '>=1.10',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

python = import('python').find_installation(pure: false)
if '@0@'.format(python.get_variable('Py_GIL_DISABLED', 0)) == '1'
  error('Free-threaded Python is not supported, as it lacks the stable ABI. Use the usual build.')
endif
compiler = meson.get_compiler('c')

subdir('src/kernel')
install_subdir(
  'src/pokerhands',
  install_dir: python.get_install_dir(),
  exclude_directories: ['__pycache__'],
)
