from pnp.cli import main_as_process

if __name__ == "__main__":
    main_as_process()
