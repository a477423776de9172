<?xml version="1.0" encoding="utf-8"?>
<!-- The same files as backup.xml. -->
<full-backup-content>
    <include domain="root" path="save.json" />
    <include domain="root" path="save.new.json" />
    <include domain="root" path="save.previous.json" />
    <include domain="root" path="history.json" />
    <include domain="root" path="history.new.json" />
    <include domain="root" path="history.previous.json" />
</full-backup-content>
