# Each layer may include only those listed before it.
subdir('core')
subdir('game')
subdir('cli')
