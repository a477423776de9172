# Orca loads this at its start. It prints a line for each thing that Orca says, and an empty one
# when Orca interrupts itself.

import orca.speech


class Transcript:
    """Stands where the speech synthesiser would, and ignores all else that is asked of one."""

    def speak(self, text=None, *_, **__):
        if text and text.strip():
            print(" ".join(text.split()), flush=True)

    def sayAll(self, utterances, _):
        for context, _ in utterances:
            self.speak(context.utterance)

    def stop(self):
        print(flush=True)

    def __getattr__(self, _):
        return lambda *_, **__: None


orca.speech.init = lambda: setattr(orca.speech, "_speechserver", Transcript())
