# One private static library a layer. A layer sees only the headers of its dependencies,
# which is what keeps them pointing one way.
subdir('core')
subdir('mines')
subdir('maze')
subdir('store')
subdir('session')
subdir('draw')
subdir('export')
subdir('classroom')
subdir('cli')
subdir('ui')
