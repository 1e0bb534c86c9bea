const SITE = {{ site|tojson }};
importScripts(...{{ scripts|tojson }});
