collect_ignore = ["data"]  # one of its scenarios is wrong on purpose
