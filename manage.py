#!/usr/bin/env python
from matiz_site.command import main

if __name__ == "__main__":
    main()
