<?xml version="1.0" encoding="utf-8"?>
<!-- The saved files, and nothing of the web view's. A path can hold no wildcard, and the history
     has numbered files, so this takes their whole folder. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="." />
        <exclude domain="root" path="app_webview" />
        <exclude domain="root" path="app_textures" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="." />
        <exclude domain="root" path="app_webview" />
        <exclude domain="root" path="app_textures" />
    </device-transfer>
</data-extraction-rules>
