<?xml version="1.0" encoding="utf-8"?>
<!-- The saved files, and nothing of the web view's. A path here can hold no wildcard. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="save.json" />
        <include domain="root" path="save.new.json" />
        <include domain="root" path="save.previous.json" />
        <include domain="root" path="history.json" />
        <include domain="root" path="history.new.json" />
        <include domain="root" path="history.previous.json" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="save.json" />
        <include domain="root" path="save.new.json" />
        <include domain="root" path="save.previous.json" />
        <include domain="root" path="history.json" />
        <include domain="root" path="history.new.json" />
        <include domain="root" path="history.previous.json" />
    </device-transfer>
</data-extraction-rules>
