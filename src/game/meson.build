sources = files(
  'board.c',
  'coach/coach.c',
  'coach/export.c',
  'coach/history.c',
  'coach/journal.c',
  'coach/players.c',
  'coach/practice.c',
  'coach/progress.c',
  'coach/rating.c',
  'coach/review.c',
  'coach/roster.c',
  'coach/round-line.c',
  'dealer.c',
  'dice.c',
  'hand-pool.c',
  'hand-source.c',
  'hint.c',
  'job.c',
  'judge.c',
  'readings.c',
  'records.c',
  'round.c',
  'session.c',
  'step-check.c',
  'stopwatch.c',
  'supply.c',
)
deps = [text_dep, gio_dep, m_dep]

game_dep = declare_dependency(
  link_with: static_library('make24-game', sources, dependencies: deps),
  dependencies: deps,
)
