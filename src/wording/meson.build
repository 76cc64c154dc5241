sources = files(
  'coaching.c',
  'contest.c',
  'judging.c',
  'numbers.c',
  'playing.c',
  'sets.c',
  'solving.c',
  'teaching.c',
)
