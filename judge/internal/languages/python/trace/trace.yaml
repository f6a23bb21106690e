files: [chalkboard_trace.py, chalkboard_record.py, chalkboard_rewrite.py]
