<?xml version="1.0" encoding="utf-8"?>
<!-- The same files as backup.xml. -->
<full-backup-content>
    <include domain="root" path="." />
    <exclude domain="root" path="app_webview" />
    <exclude domain="root" path="app_textures" />
</full-backup-content>
