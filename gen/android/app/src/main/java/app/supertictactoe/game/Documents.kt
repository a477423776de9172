package app.supertictactoe.game

import android.content.ContentResolver
import android.net.Uri
import java.io.File
import java.io.IOException
import java.io.InputStream
import java.io.OutputStream
import java.security.MessageDigest

private const val READINGS = 20
private const val PAUSE_MS = 500L

/** Copies files to and from the documents that the system's picker names. Every call waits. */
class Documents(private val resolver: ContentResolver) {
  /** Returns only once `document` reads back the same as `file`. */
  fun write(file: File, document: Uri) {
    // A provider takes the closing of this stream as the sign that the document is whole.
    output(document).use { to -> file.inputStream().use { it.copyTo(to) } }
    val written = digestOf(file.inputStream())
    // A cloud drive goes on giving what it had, or nothing, until it has taken the new bytes in.
    repeat(READINGS) {
      val found = runCatching { digestOf(input(document)) }.getOrNull()
      if (found != null && found.contentEquals(written)) return
      Thread.sleep(PAUSE_MS)
    }
    throw IOException("the document does not hold what was written to it")
  }

  /** Stops soon after `limit` bytes. */
  fun read(document: Uri, file: File, limit: Long) {
    file.outputStream().use { to ->
      input(document).use { from -> pour(from, limit) { bytes, size -> to.write(bytes, 0, size) } }
    }
  }

  private fun input(document: Uri): InputStream =
    resolver.openInputStream(document) ?: throw IOException("its provider has crashed")

  /** "w" may leave the end of a longer document in place, but not every provider knows "wt". */
  private fun output(document: Uri): OutputStream =
    runCatching { resolver.openOutputStream(document, "wt") }.getOrNull()
      ?: resolver.openOutputStream(document, "w")
      ?: throw IOException("its provider has crashed")

  private fun digestOf(stream: InputStream): ByteArray {
    val digest = MessageDigest.getInstance("SHA-256")
    stream.use { pour(it, Long.MAX_VALUE) { bytes, size -> digest.update(bytes, 0, size) } }
    return digest.digest()
  }

  private fun pour(from: InputStream, limit: Long, take: (ByteArray, Int) -> Unit) {
    val bytes = ByteArray(DEFAULT_BUFFER_SIZE)
    var total = 0L
    while (total <= limit) {
      val size = from.read(bytes)
      if (size < 0) return
      take(bytes, size)
      total += size
    }
  }
}
