# Each layer may include only those listed before it.
subdir('core')
subdir('game')
subdir('print')
subdir('cli')
subdir('gui')
