<?xml version="1.0" encoding="utf-8"?>
<!-- The one folder from which the share sheet may lend a file: the picture of a result. -->
<paths>
    <cache-path name="shared" path="shared/" />
</paths>
