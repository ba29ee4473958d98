import gc

gc.set_threshold(200_000)  # compiling makes many objects that last, and collecting often only revisits them
