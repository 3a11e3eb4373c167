<?xml version="1.0" encoding="utf-8"?>
<!-- Generated from core/src/art. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="1080" android:viewportHeight="1080">
    <path android:pathData="M0 0C0 0 0 0 0 0L1080 0C1080 0 1080 0 1080 0L1080 1080C1080 1080 1080 1080 1080 1080L0 1080C0 1080 0 1080 0 1080Z" android:fillColor="#FF145A70" />
    <path android:pathData="M890 540C890 733.3 733.3 890 540 890C346.7 890 190 733.3 190 540C190 346.7 346.7 190 540 190C733.3 190 890 346.7 890 540Z" android:fillColor="#FF1B7490" />
    <path android:pathData="M790 540C790 678.1 678.1 790 540 790C401.9 790 290 678.1 290 540C290 401.9 401.9 290 540 290C678.1 290 790 401.9 790 540Z" android:fillColor="#FF2593AD" />
</vector>
