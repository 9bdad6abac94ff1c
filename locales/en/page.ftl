path-title = A path of your own
