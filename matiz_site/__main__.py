"""`python -m matiz_site` is `matiz`, for when the folder of scripts is not on PATH."""

from matiz_site.command import main

main()
