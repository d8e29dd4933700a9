collect_ignore = ["train.py"]  # It imports PyTorch, which the project does not install.
