sources = files(
  'change.c',
  'clock.c',
  'file.c',
  'job.c',
  'start.c',
  'stored.c',
  'writer.c',
)
sources += files(is_windows ? 'os-windows.c' : 'os-posix.c')
