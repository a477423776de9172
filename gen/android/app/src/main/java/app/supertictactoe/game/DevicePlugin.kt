package app.supertictactoe.game

import android.app.Activity
import android.content.ClipboardManager
import android.content.Intent
import android.graphics.drawable.ColorDrawable
import android.net.Uri
import android.os.Vibrator
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.activity.result.ActivityResult
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsControllerCompat
import app.tauri.annotation.ActivityCallback
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.File
import kotlin.concurrent.thread

@InvokeArg
class SwitchArgs {
  var on: Boolean = false
}

@InvokeArg
class ShareArgs {
  var text: String = ""
  var picture: String? = null
}

@InvokeArg
class SaveArgs {
  var path: String = ""
  var name: String = ""
  var type: String = ""
}

@InvokeArg
class OpenArgs {
  var path: String = ""
  var limit: Long = 0
}

/** The native end of platform/android.rs and picker/android.rs, in src-tauri/src. */
@TauriPlugin
class DevicePlugin(private val activity: Activity) : Plugin(activity) {
  private val documents = Documents(activity.contentResolver)
  private var barsHidden = false

  @Command
  fun hasHaptics(invoke: Invoke) {
    invoke.resolveObject(activity.getSystemService(Vibrator::class.java)?.hasVibrator() == true)
  }

  @Command
  fun readClipboard(invoke: Invoke) {
    val clip = activity.getSystemService(ClipboardManager::class.java)?.primaryClip
    val text = clip?.getItemAt(0)?.coerceToText(activity)?.toString().orEmpty()
    // By way of UTF-8, since half of a surrogate pair would abort Tauri.
    invoke.resolveObject(String(text.toByteArray()))
  }

  @Command
  fun share(invoke: Invoke) {
    val args = invoke.parseArgs(ShareArgs::class.java)
    val sheet = ShareCompat.IntentBuilder(activity).setType("text/plain").setText(args.text)
    args.picture?.let {
      val uri = FileProvider.getUriForFile(activity, "${activity.packageName}.shared", File(it))
      sheet.setType("image/png").setStream(uri)
    }
    sheet.startChooser()
    invoke.resolve()
  }

  @Command
  fun saveFile(invoke: Invoke) {
    val args = invoke.parseArgs(SaveArgs::class.java)
    val picker = Intent(Intent.ACTION_CREATE_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
    picker.setType(args.type).putExtra(Intent.EXTRA_TITLE, args.name)
    startActivityForResult(invoke, picker, "onPlaceChosen")
  }

  @ActivityCallback
  fun onPlaceChosen(invoke: Invoke, result: ActivityResult) {
    val args = invoke.parseArgs(SaveArgs::class.java)
    withChosen(invoke, result) { documents.write(File(args.path), it) }
  }

  @Command
  fun openFile(invoke: Invoke) {
    // Of any type, since a chat app or a cloud drive may have changed it.
    val picker = Intent(Intent.ACTION_OPEN_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
    startActivityForResult(invoke, picker.setType("*/*"), "onFileChosen")
  }

  @ActivityCallback
  fun onFileChosen(invoke: Invoke, result: ActivityResult) {
    val args = invoke.parseArgs(OpenArgs::class.java)
    withChosen(invoke, result) { documents.read(it, File(args.path), args.limit) }
  }

  /** Answers false for a cancel, and true once `transfer` is done. It may wait on the network. */
  private fun withChosen(invoke: Invoke, result: ActivityResult, transfer: (Uri) -> Unit) {
    if (result.resultCode == Activity.RESULT_CANCELED) return invoke.resolveObject(false)
    val document = result.data?.data ?: return invoke.reject("the picker named no document")
    thread {
      runCatching { transfer(document) }
        .fold({ invoke.resolveObject(true) }, { invoke.reject(it.toString()) })
    }
  }

  @Command
  fun isFullscreen(invoke: Invoke) {
    invoke.resolveObject(barsHidden)
  }

  @Command
  fun setFullscreen(invoke: Invoke) {
    val on = invoke.parseArgs(SwitchArgs::class.java).on
    activity.runOnUiThread {
      val bars = WindowCompat.getInsetsController(activity.window, activity.window.decorView)
      bars.systemBarsBehavior = WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
      val both = WindowInsetsCompat.Type.systemBars()
      if (on) bars.hide(both) else bars.show(both)
      barsHidden = on
      invoke.resolve()
    }
  }

  @Command
  fun keepAwake(invoke: Invoke) {
    val on = invoke.parseArgs(SwitchArgs::class.java).on
    activity.runOnUiThread {
      activity.window.decorView.keepScreenOn = on
      invoke.resolve()
    }
  }

  @Command
  fun setDark(invoke: Invoke) {
    val on = invoke.parseArgs(SwitchArgs::class.java).on
    val light = activity.getColor(R.color.page_light)
    val dark = activity.getColor(R.color.page_dark)
    activity.runOnUiThread {
      val style = if (on) SystemBarStyle.dark(dark) else SystemBarStyle.light(light, dark)
      (activity as ComponentActivity).enableEdgeToEdge(style, style)
      activity.window.setBackgroundDrawable(ColorDrawable(if (on) dark else light))
      invoke.resolve()
    }
  }
}
