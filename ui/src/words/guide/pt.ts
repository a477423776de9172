// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { GuideCatalogue } from "./en";

export const pt: GuideCatalogue = {
  guide: {
    title: "Como jogar",
    rules: "As regras",
    tips: "Estratégia",
    notation:
      "Uma jogada como 5-3 significa tabuleiro 5, casa 3. Ambos são numerados de 1 a 9, na ordem de leitura.",
    topics: {
      send: {
        title: "Sua casa define o próximo tabuleiro",
        text: "X começa onde quiser. Depois, se você joga na casa superior esquerda, o adversário joga no tabuleiro superior esquerdo, e assim por diante.",
      },
      board: {
        title: "Três em linha ganham um tabuleiro",
        text: "Um tabuleiro ganho ou cheio se fecha. Cheio e sem linha, fica empatado e não conta para ninguém.",
      },
      free: {
        title: "Tabuleiro fechado, jogada livre",
        text: "Se mandarem você para um tabuleiro fechado, jogue em qualquer um que esteja aberto.",
      },
      win: {
        title: "Três tabuleiros em linha vencem",
        text: "Se todos fecharem sem formar linha, dá empate, não importa quem tem mais tabuleiros.",
      },
      plan: {
        title: "Pense para onde manda",
        text: "Cada jogada faz duas coisas. Escolha o tabuleiro que o adversário recebe, não só a casa que você quer.",
      },
      beyond: {
        title: "Olhe além deste tabuleiro",
        text: "Antes de ganhar um tabuleiro, veja o que a mesma jogada entrega. A troca é boa se o seu importa mais.",
      },
      closed: {
        title: "Cuidado com os fechados",
        text: "Uma casa que aponta para um tabuleiro fechado dá jogada livre ao adversário. Quem joga bem faz você pagar por isso.",
      },
      line: {
        title: "Construa uma linha",
        text: "Os tabuleiros só contam em linha. Pelo centro passam quatro linhas; por um canto, três; por um lado, duas.",
      },
      guard: {
        title: "Procure o perigo",
        text: "Antes de mandar o adversário para um tabuleiro, veja se ele tem dois em linha ali.",
      },
      indicator: {
        title: "Observe o contorno",
        text: "Um contorno contínuo mostra onde jogar. Segure uma casa ou aponte para ela, e um tracejado mostra para onde ela manda.",
      },
    },
  },
};
