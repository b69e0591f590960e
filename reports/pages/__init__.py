"""Self-contained HTML pages. Nothing here knows a game or a study.

- `parts`: what a page is made of;
- `blocks`: the terminal's texts and tables, made ready for HTML;
- `drawing`: a chart as inline SVG;
- `origin`: what is needed to make a page again;
- `rendering`: parts in, HTML out, through `templates/`.
"""
